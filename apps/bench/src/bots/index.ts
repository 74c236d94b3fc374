import type { BenchOptions } from '../report';
import { benchBigBoards } from './bigBoards';
import { benchOpenBoards } from './openBoards';
import { benchOpponents } from './opponents';
import { benchPoints } from './points';
import { benchRecord } from './record';
import { benchVariety } from './variety';

export async function benchBots(options: BenchOptions): Promise<void> {
  benchRecord(options);
  benchOpenBoards(options);
  benchVariety(options);
  benchPoints(options);
  benchBigBoards(options);
  benchOpponents(options);
}
