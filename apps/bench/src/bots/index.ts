import type { BenchOptions } from '../report';
import { benchBigBoards } from './bigBoards';
import { benchGraphs } from './graphs';
import { benchHardestPair, benchPairs } from './mixes';
import { benchOpenBoards } from './openBoards';
import { benchOpponents } from './opponents';
import { benchPoints } from './points';
import { benchRecord } from './record';
import { benchThinking } from './thinking';
import { benchVariety } from './variety';

export async function benchBots(options: BenchOptions): Promise<void> {
  benchRecord(options);
  benchOpenBoards(options);
  benchGraphs(options);
  benchVariety(options);
  benchPoints(options);
  benchPairs(options);
  benchHardestPair(options);
  benchThinking(options);
  benchBigBoards(options);
  benchOpponents(options);
}
