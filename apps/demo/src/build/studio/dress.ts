import { type Expression, type Fields, memberOf, type Named, over } from '../../code/expression';
import { isFile } from './fields';

/** The URL of a file, if it is to be had. */
export type Locate = (file: string) => string | undefined;

/** The stock snake's head is as wide as a mascot, and would blur its outline. */
const SLIM_BODY = [{ width: 12 }];
const WATERMARK = { size: 0.55, opacity: 0.2 };
/** A photograph at full strength would hide the food. */
const BACKDROP = { opacity: 0.4 };

/** Without the fields that are left out, and itself left out if none remains. */
function filled(fields: Fields): Fields | undefined {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return entries.length ? Object.fromEntries(entries) : undefined;
}

export const themeOf = ({ theme, preset }: Fields): Named | undefined =>
  (theme as Named | undefined) ?? memberOf(preset as Named | undefined, 'theme');

/** The studio's colours and pictures, over the chosen theme, and its logo for the screens. */
export function dress(props: Fields, brand: Fields, locate: Locate): Fields {
  function imageOf(file: Expression, more: Fields = {}): Fields | undefined {
    const image = file && locate(file as string);
    return image ? { image, ...more } : undefined;
  }

  function spriteOf(picture: Expression, more: Fields = {}): Expression {
    const layer = isFile(`${picture}`) ? imageOf(picture, more) : picture && { text: picture, ...more };
    return layer ? [layer] : undefined;
  }

  /** These fields over the same part of the chosen theme. */
  function part(name: string, fields: Fields): Fields | undefined {
    const own = filled(fields);
    return own && over(memberOf(base, name), own);
  }

  const base = themeOf(props);
  const foods = Object.entries((brand.foods ?? {}) as Fields).map(([name, picture]) => [
    name,
    spriteOf(picture),
  ]);
  const head = spriteOf(brand.head, brand.turns ? {} : { upright: true });
  const theme = filled({
    colors: part('colors', (brand.colors ?? {}) as Fields),
    art: part('art', {
      head,
      tube: head && !base ? SLIM_BODY : undefined,
      things: filled(Object.fromEntries(foods)),
      backdrop: imageOf(brand.backdrop, BACKDROP) ?? imageOf(brand.logo, WATERMARK),
    }),
  });
  const src = imageOf(brand.logo)?.image;
  const alt = (props.strings as Fields | undefined)?.title ?? '';
  return filled({ theme: theme && over(base, theme), logo: src && { src, alt } }) ?? {};
}
