import { type ReactNode, Suspense, use } from 'react';
import { PlayersPicture, SizePicture, SpeedPicture, ThemePicture } from '../pictures/choices';
import { Board, Snake, Spots } from '../pictures/shapes';
import { type Catalog, SIZES } from './gameOf';
import { loadCatalog } from './loaders';
import { type Group, type ModeName, optionsOf, presetOf, type Setup } from './setup';

const NEEDLES = { auto: 0.4, slow: 0.15, brisk: 0.65, fast: 0.95, rising: undefined };

type Draw = (catalog: Catalog) => ReactNode;

const FromCatalog = ({ draw }: { draw: Draw }): ReactNode => draw(use(loadCatalog()));

/** An empty board until the catalog has loaded. */
const later = (draw: Draw): ReactNode => (
  <Suspense fallback={<Board />}>
    <FromCatalog draw={draw} />
  </Suspense>
);

export const modePicture = (mode: ModeName | undefined): ReactNode =>
  mode ? (
    later(({ ModePicture }) => <ModePicture mode={mode} />)
  ) : (
    <Board>
      <Snake via="0222" />
      <Spots at="42" />
    </Board>
  );

export const PICTURES: { [G in Group]: (name: Setup[G], setup: Setup) => ReactNode } = {
  preset: (name) => <ThemePicture theme={presetOf(name).theme} />,
  level: (name) =>
    name === 'open' ? (
      <Board>
        <Spots at="41" size={0.5} />
      </Board>
    ) : (
      later(({ LevelPicture, levels }) => <LevelPicture level={levels[name]} />)
    ),
  players: (name) => (
    <PlayersPicture rival={name !== 'solo'} strength={optionsOf('players').indexOf(name) - 1} />
  ),
  theme: (name, { preset }) =>
    name === 'auto' ? (
      <ThemePicture theme={presetOf(preset).theme} />
    ) : (
      later(({ themes }) => <ThemePicture theme={themes[name]} />)
    ),
  size: (name, { preset }) => <SizePicture across={(SIZES[name] ?? presetOf(preset).rules)?.width ?? 18} />,
  speed: (name) => <SpeedPicture needle={NEEDLES[name]} />,
};
