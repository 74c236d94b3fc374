import {
  SnakeBoard,
  SnakeHud,
  SnakeOverlay,
  SnakeRoot,
  type SnakeRootProps,
  useSnake,
} from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import { levels } from '@snakekit/react-snake/levels';
import * as modes from '@snakekit/react-snake/modes';
import { themes } from '@snakekit/react-snake/themes';

// With no start screen, the whole board stays in view.
function Screens() {
  return useSnake((state) => state.status) !== 'ready' && <SnakeOverlay />;
}

function gallery(games: (SnakeRootProps & { name: string })[]) {
  const piloted = games.map((game) => ({ ...game, attract: createAutopilot() }));
  return (props: SnakeRootProps) => (
    <div
      style={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(260px, 1fr))',
        gap: 16,
        width: '100%',
      }}
    >
      <p style={{ gridColumn: '1 / -1', margin: 0, textAlign: 'center' }}>
        Click a board to play it yourself.
      </p>
      {piloted.map(({ name, ...game }) => (
        <figure key={name} style={{ margin: 0 }}>
          <SnakeRoot startOn="click" {...props} {...game}>
            <SnakeHud />
            <SnakeBoard>
              <Screens />
            </SnakeBoard>
          </SnakeRoot>
          <figcaption style={{ paddingTop: 6, textAlign: 'center', fontWeight: 700 }}>{name}</figcaption>
        </figure>
      ))}
    </div>
  );
}

const small = { width: 12, height: 10, foodCount: 2, start: { head: { x: 7, y: 4 }, length: 7 } };

export const ThemeGallery = gallery(
  [
    { name: 'default, light', theme: {}, style: { colorScheme: 'light' } },
    { name: 'default, dark', theme: {}, style: { colorScheme: 'dark' } },
    ...Object.entries(themes).map(([name, theme]) => ({ name, theme })),
    {
      name: 'three colours of your own',
      theme: { colors: { field: '#e4e0ff', body: '#4b2fd1', food: '#e8590c' } },
    },
  ].map((look, seed) => ({ ...look, rules: { ...small, speed: 5, seed } })),
);

export const ModeGallery = gallery(
  Object.values(modes).map((mode, seed) => ({ name: mode.name, rules: { ...small, modes: [mode], seed } })),
);

export const LevelGallery = gallery(
  Object.entries(levels).map(([name, level]) => ({ name, rules: { ...level, seed: 7 } })),
);
