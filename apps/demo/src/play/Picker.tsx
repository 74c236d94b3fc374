import type { ReactNode } from 'react';
import { useText } from '../text/useText';
import { Drawer } from '../ui/Drawer';
import { Tiles } from '../ui/Tiles';
import { modePicture, PICTURES } from './pictures';
import { type Group, hasLevel, MODE_NAMES, optionsOf, type Setup } from './setup';

export function Picker({
  setup,
  onChange,
}: {
  setup: Setup;
  onChange: (change: Partial<Setup>) => void;
}): ReactNode {
  const text = useText();
  const { modes } = setup;
  const names: { [G in Group]: Record<Setup[G], string> } = text.names;
  const overridden: Partial<Record<Group, string | false>> = {
    level: !!setup.custom && text.customLevel,
    size: hasLevel(setup) && text.sizeOfLevel,
  };

  const tiles = <G extends Group>(group: G): ReactNode => (
    <Tiles
      label={text.groups[group]}
      options={optionsOf(group)}
      chosen={overridden[group] ? '' : setup[group]}
      disabled={group === 'size' && hasLevel(setup)}
      name={(name) => names[group][name]}
      picture={(name) => PICTURES[group](name, setup)}
      onPick={(name) => onChange({ [group]: name, ...(group === 'level' && { custom: undefined }) })}
    />
  );
  const drawer = <G extends Group>(group: G): ReactNode => (
    <Drawer
      name="picker"
      label={text.groups[group]}
      value={overridden[group] || names[group][setup[group]]}
      picture={PICTURES[group](setup[group], setup)}
    >
      {tiles(group)}
    </Drawer>
  );

  return (
    <>
      <section className="presets">
        <h2 className="eyebrow">{text.groups.preset}</h2>
        {tiles('preset')}
      </section>
      <div className="card drawers">
        {drawer('level')}
        <Drawer
          name="picker"
          label={text.groups.modes}
          value={modes.map((name) => text.names.modes[name]).join(' + ') || text.none}
          picture={modePicture(modes.at(-1))}
        >
          <Tiles
            label={text.groups.modes}
            options={MODE_NAMES}
            chosen={modes}
            name={(name) => text.names.modes[name]}
            hint={(name) => text.modeHints[name]}
            picture={(name) => modePicture(name)}
            onPick={(name) =>
              onChange({
                modes: modes.includes(name) ? modes.filter((each) => each !== name) : [...modes, name],
              })
            }
          />
          <ul className="hints">
            {modes.map((name) => (
              <li key={name}>
                <b>{text.names.modes[name]}</b> {text.modeHints[name]}
              </li>
            ))}
            {!modes.length && <li>{text.mix}</li>}
          </ul>
        </Drawer>
        {drawer('players')}
        {drawer('theme')}
        {drawer('size')}
        {drawer('speed')}
      </div>
    </>
  );
}
