import { isString } from 'es-toolkit';
import { attempt } from './attempt';
import type { Params } from './route';
import { salvageRecord } from './salvage';
import { readSetup } from './setup';
import { createSiteStore } from './store';

const isChoice = (value: unknown, name: string): boolean =>
  isString(value) && !!attempt(() => readSetup({ [name]: value }))[0];

/** The visitor's own choices on Play, as the parameters of a link. */
export const savedChoices = createSiteStore<Params>('setup', {
  read: (stored, noteDamage) => salvageRecord(stored, noteDamage, isChoice),
});
