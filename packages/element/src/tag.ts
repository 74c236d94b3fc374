import type { Reader } from './readers';

/** The one declaration of a tag. Its class and its entry in the manifest are made from this. */
export interface Tag {
  readonly name: string;
  /** Each is a property, and with hyphens an attribute. */
  readonly settings: Record<string, Reader>;
  /** For each callback of the component, the event that stands for it. The callback is a property too. */
  readonly events: Record<string, string>;
  /** The methods that pass a call on to the component's ref, and give no answer. */
  readonly commands: readonly string[];
  /** The screens that a child can replace. */
  readonly slots: readonly string[];
}

export const attributeOf = (setting: string): string => setting.replace(/[A-Z]/g, '-$&').toLowerCase();
