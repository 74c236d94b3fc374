// Plays one game three ways: on each copy of the engine alone, and passed between them on every move.
import * as core from '@snakekit/core';
import * as coreBots from '@snakekit/core/bots';
import * as coreModes from '@snakekit/core/modes';
import * as bundled from '@snakekit/react-snake/core';
import * as bundledBots from '@snakekit/react-snake/bots';
import * as bundledModes from '@snakekit/react-snake/modes';

function play([first, second], { poison, bricks }, { createAutopilot }) {
  const bot = createAutopilot();
  let game = first.createGame({ seed: 5, modes: [poison, bricks] });
  for (let move = 0; move < 100; move++) {
    game = second.step(game, bot(game, 0));
    first.advance(game, bot(game, 0));
  }
  return second.snapshot(game);
}

console.log(
  JSON.stringify({
    sameCopy: core.advance === bundled.advance,
    core: play([core, core], coreModes, coreBots),
    bundled: play([bundled, bundled], bundledModes, bundledBots),
    mixed: play([core, bundled], bundledModes, coreBots),
  }),
);
