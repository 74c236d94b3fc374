/** Puts values in the place of a text's `{name}` marks. */
export const fill = (text: string, values: Record<string, string | number>): string =>
  text.replace(/{(\w+)}/g, (mark, name: string) => `${values[name] ?? mark}`);
