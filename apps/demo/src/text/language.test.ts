import { expect, test } from 'vitest';
import { browserLanguage } from './language';

test.each([
  [['en-GB', 'zh-CN'], 'en'],
  [['fr', 'zh'], 'zh-Hans'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['zh-HK'], 'zh-Hant'],
  [['zh-Hant-CN'], 'zh-Hant'],
  [['de'], 'en'],
])('a browser that asks for %j gets %s', (tags, language) => expect(browserLanguage(tags)).toBe(language));
