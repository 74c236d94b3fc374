import type { ReactNode } from 'react';
import {
  LevelPicture,
  ModePicture,
  PlayersPicture,
  SizePicture,
  SpeedPicture,
  ThemePicture,
} from '../pictures/choices';
import { useText } from '../text/useText';
import { Drawer } from '../ui/Drawer';
import { Tiles } from '../ui/Tiles';
import { CHOICES, type Group, hasLevel, keysOf, MODE_NAMES, type Setup } from './setup';

const NEEDLES = { auto: 0.4, slow: 0.15, brisk: 0.65, fast: 0.95, rising: undefined };

const PICTURES: { [G in Group]: (name: Setup[G], setup: Setup) => ReactNode } = {
  preset: (name) => <ThemePicture theme={CHOICES.preset[name].theme} />,
  level: (name) =>
    name === 'open' ? <SizePicture across={18} /> : <LevelPicture level={CHOICES.level[name]} />,
  players: (name) => (
    <PlayersPicture rival={name !== 'solo'} strength={keysOf(CHOICES.players).indexOf(name) - 1} />
  ),
  theme: (name, { preset }) => <ThemePicture theme={CHOICES.theme[name] ?? CHOICES.preset[preset].theme} />,
  size: (name, { preset }) => (
    <SizePicture across={(CHOICES.size[name] ?? CHOICES.preset[preset].rules)?.width ?? 18} />
  ),
  speed: (name) => <SpeedPicture needle={NEEDLES[name]} />,
};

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
      options={Object.keys(CHOICES[group]) as Setup[G][]}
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
          picture={<ModePicture mode={modes.at(-1)} />}
        >
          <Tiles
            label={text.groups.modes}
            options={MODE_NAMES}
            chosen={modes}
            name={(name) => text.names.modes[name]}
            hint={(name) => text.modeHints[name]}
            picture={(name) => <ModePicture mode={name} />}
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
