import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import type { Queries } from '../database/schema';
import type { Answers, Field } from '../protocol';
import { OWN_COLUMNS } from '../settings/settings';

const ROWS_PER_FETCH = 1000;

/** A formula also starts after a semicolon, where a spreadsheet splits at those. */
const formulaAfter = (mark: string): RegExp => new RegExp(`(?<=^|;)${mark}(?=["\\s]*[=+\\-@＝＋－＠])`, 'g');
const FORMULA = formulaAfter('');
const MARKED_FORMULA = formulaAfter("'");
/** A spreadsheet would turn these into something else, and drop the zeros of 007. */
const NUMBER_OR_DATE = /^[($€£]?\.?\d[\d\s.,:/%)eE+-]*$|^(true|false)$/i;

const asText = (text: string): string =>
  NUMBER_OR_DATE.test(text) ? `'${text}` : text.replace(FORMULA, "'");

/** Takes away the marks that the export puts before a formula or a number. */
export const fromCell = (cell: string): string =>
  cell.startsWith("'") && NUMBER_OR_DATE.test(cell.slice(1))
    ? cell.slice(1)
    : cell.replace(MARKED_FORMULA, '');

const asCell = (answer: string | boolean = ''): string =>
  typeof answer === 'string' ? asText(answer) : answer ? 'yes' : 'no';

/** One query, and so one moment of a contest that may be running. */
function streamGames(queries: Queries, everyGame: boolean) {
  const games = queries
    .selectFrom('games')
    .innerJoin('players', 'players.id', 'games.player')
    .leftJoin('codes', 'codes.player', 'games.player')
    .select(['games.turn_based', 'games.score', 'games.time', 'games.player', 'games.replay'])
    .select(['players.name', 'players.hidden', 'players.answers', 'codes.code']);
  if (everyGame) return games.orderBy('games.id').stream(ROWS_PER_FETCH);
  return games
    .innerJoin('bests', 'bests.game', 'games.id')
    .orderBy('bests.turn_based')
    .orderBy('bests.score', 'desc')
    .orderBy('bests.time')
    .orderBy('bests.player')
    .stream(ROWS_PER_FETCH);
}

async function* rowsOf(queries: Queries, fields: Field[], everyGame: boolean): AsyncGenerator<unknown[]> {
  yield [...OWN_COLUMNS, ...fields.map(({ name }) => name)];
  let last = { table: '', score: NaN, place: 0, rank: 0 };
  for await (const game of streamGames(queries, everyGame)) {
    const { score, name, hidden, code, time, player, replay } = game;
    const table = game.turn_based ? 'turn-based' : 'timed';
    const place = table === last.table ? last.place + 1 : 1;
    last = { table, score, place, rank: place > 1 && score === last.score ? last.rank : place };
    const answers: Answers = JSON.parse(game.answers);
    yield [
      table,
      everyGame ? '' : last.rank,
      score,
      ...[name, !!hidden, code ?? ''].map(asCell),
      new Date(time).toISOString(),
      asText(player),
      replay,
      ...fields.map((field) => asCell(answers[field.name])),
    ];
  }
}

/** Writes each player's best game in the order of the tables, or every game in the order in which they began. */
export function exportCsv(
  queries: Queries,
  fields: Field[],
  everyGame: boolean,
  output: Writable,
): Promise<void> {
  // Excel needs the byte order mark to read UTF-8.
  return pipeline(
    rowsOf(queries, fields, everyGame),
    stringify({ bom: true, record_delimiter: 'windows', quoted_match: /[;\n]/ }),
    output,
  );
}
