import type { ReactNode } from 'react';
import { SIZES } from '../model/gameOf';
import { type Group, optionsOf, presetOf, type Setup } from '../model/setup';
import { PlayersPicture, SizePicture, SpeedPicture } from '../ui/pictures/choices';
import { GamePicture } from '../ui/pictures/GamePicture';
import { Board } from '../ui/pictures/shapes';
import { withCatalog } from './withCatalog';

const NEEDLES = { auto: 0.4, slow: 0.15, brisk: 0.65, fast: 0.95, rising: undefined };
const OPEN_FIELD = { width: 18, height: 16 };

/** Of the mode that was chosen last. */
export function mixPicture(names: readonly string[]): ReactNode {
  if (!names.length) return <GamePicture />;
  return withCatalog(
    ({ choicesOf, ModePicture }) => {
      const last = choicesOf(names).at(-1);
      return last ? <ModePicture key={last.name} choice={last} /> : <GamePicture />;
    },
    <Board />,
  );
}

export const PICTURES: { [G in Group]: (name: Setup[G], setup: Setup) => ReactNode } = {
  preset: (name) => <GamePicture theme={presetOf(name).theme} />,
  level: (name) =>
    name === 'open' ? (
      <GamePicture rules={OPEN_FIELD} />
    ) : (
      withCatalog(({ levels }) => <GamePicture rules={levels[name]} />, <Board />)
    ),
  players: (name) => (
    <PlayersPicture rival={name !== 'solo'} strength={optionsOf('players').indexOf(name) - 1} />
  ),
  theme: (name, { preset }) =>
    name === 'auto' ? (
      <GamePicture theme={presetOf(preset).theme} />
    ) : (
      withCatalog(({ themes }) => <GamePicture theme={themes[name]} />, <Board />)
    ),
  size: (name, { preset }) => <SizePicture across={(SIZES[name] ?? presetOf(preset).rules)?.width ?? 18} />,
  speed: (name) => <SpeedPicture needle={NEEDLES[name]} />,
};
