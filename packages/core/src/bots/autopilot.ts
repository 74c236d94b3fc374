import type { Bot } from '../index';
import { createForager } from './general/first';

/** A bot that plays any game as well as it can. */
export const createAutopilot = (): Bot => createForager();
