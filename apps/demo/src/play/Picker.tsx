import type { ReactNode } from 'react';
import { type Group, hasLevel, needsRival, optionsOf, type Setup } from '../model/setup';
import { useText } from '../text/useText';
import { Drawer } from '../ui/Drawer';
import { Tiles } from '../ui/Tiles';
import { mixPicture, PICTURES } from './pictures';
import { withCatalog } from './withCatalog';

interface PickerProps {
  setup: Setup;
  /** Nothing here moves while a game does. */
  playing: boolean;
  onChange: (change: Partial<Setup>) => void;
}

export function Picker({ setup, playing, onChange }: PickerProps): ReactNode {
  const text = useText();
  const { modes } = setup;
  const names: { [G in Group]: Record<Setup[G], string> } = text.names;
  const overridden: Partial<Record<Group, string | false>> = {
    level: !!setup.custom && text.customLevel,
    size: hasLevel(setup) && text.sizeOfLevel,
  };

  function chooseModes(chosen: string[]): void {
    const bringsRival = setup.players === 'solo' && needsRival(chosen) && !needsRival(modes);
    onChange({ modes: chosen, ...(bringsRival && { players: 'medium' }) });
  }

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
          value={modes.length ? withCatalog(({ MixTitle }) => <MixTitle names={modes} />) : text.none}
          picture={mixPicture(modes)}
        >
          {withCatalog(
            ({ ModePicker }) => (
              <ModePicker names={modes} live={!playing} onChange={chooseModes} />
            ),
            <p className="hint">{text.loading}</p>,
          )}
        </Drawer>
        {drawer('players')}
        {drawer('theme')}
        {drawer('size')}
        {drawer('speed')}
      </div>
    </>
  );
}
