import { useTranslation } from '../../text/useText';
import { en, type Texts } from './en';
import { zhHans } from './zhHans';
import { zhHant } from './zhHant';

export const useEditText = (): Texts => useTranslation({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });
