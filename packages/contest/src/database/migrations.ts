// A migration that has been released never changes: add the next one.
import { type ColumnDefinitionBuilder, type Kysely, type Migration, sql } from 'kysely';

const key = (column: ColumnDefinitionBuilder) => column.primaryKey();
const filled = (column: ColumnDefinitionBuilder) => column.notNull();

/** It holds every whole number that JavaScript does, and unlike a `bigint`, both drivers read it as a number. */
const WIDE = 'double precision';

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  const steps = [
    schema
      .createTable('contest')
      .addColumn('id', 'integer', key)
      .addColumn('rules', 'text', filled)
      .addColumn('secret', 'text', filled),
    schema
      .createTable('players')
      .addColumn('id', 'text', key)
      .addColumn('name', 'text', filled)
      .addColumn('hidden', 'integer', filled)
      .addColumn('answers', 'text', filled),
    schema
      .createTable('games')
      .addColumn('id', 'text', key)
      .addColumn('player', 'text', filled)
      .addColumn('turn_based', 'integer', filled)
      .addColumn('score', WIDE, filled)
      .addColumn('rank', 'integer', filled)
      .addColumn('won', 'integer', filled)
      .addColumn('replay', 'text', filled)
      .addColumn('time', WIDE, filled),
    schema.createIndex('games_of_player').on('games').column('player'),
    schema
      .createTable('bests')
      .addColumn('player', 'text', filled)
      .addColumn('turn_based', 'integer', filled)
      .addColumn('score', WIDE, filled)
      .addColumn('time', WIDE, filled)
      .addColumn('game', 'text', filled)
      .addPrimaryKeyConstraint('bests_key', ['player', 'turn_based']),
    schema
      .createIndex('bests_in_order')
      .on('bests')
      .expression(sql`turn_based, score desc, time, player`),
    schema
      .createTable('tallies')
      .addColumn('turn_based', 'integer', filled)
      .addColumn('score', WIDE, filled)
      .addColumn('players', 'integer', filled)
      .addPrimaryKeyConstraint('tallies_key', ['turn_based', 'score']),
    schema
      .createTable('codes')
      .addColumn('code', 'text', key)
      .addColumn('position', 'integer', filled)
      .addColumn('given', 'integer', filled)
      .addColumn('player', 'text', (column) => column.unique()),
    schema.createIndex('codes_in_stock').on('codes').columns(['given', 'position']),
    schema
      .createTable('days')
      .addColumn('player', 'text', filled)
      .addColumn('ends', WIDE, filled)
      .addColumn('games', 'integer', filled)
      .addColumn('request', 'text', filled)
      .addColumn('game', 'text', filled)
      .addPrimaryKeyConstraint('days_key', ['ends', 'player']),
    schema
      .createTable('minutes')
      .addColumn('address', 'text', filled)
      .addColumn('ends', WIDE, filled)
      .addColumn('games', 'integer', filled)
      .addPrimaryKeyConstraint('minutes_key', ['ends', 'address']),
  ];
  for (const step of steps) await step.execute();
}

export const MIGRATIONS: Record<string, Migration> = {
  '001-tables': { up: createTables },
};
