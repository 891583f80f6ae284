import { expect, test } from 'vitest';
import { readSiteAddress } from './site-address';

test.each([
  ['192.168.1.20:7423', 'http://192.168.1.20:7423/'],
  [' 192.168.1.20：7423/ ', 'http://192.168.1.20:7423/'],
  ['https://school.test/shaders', 'https://school.test/shaders/'],
  ['https://school.test/shaders/index.html', 'https://school.test/shaders/'],
  ['https://school.test/shaders/zh/chapters/glow/?present#shell', 'https://school.test/shaders/'],
  ['https://school.test/embed/?controls=0', 'https://school.test/'],
  ['https://school.test/zh', 'https://school.test/'],
])('%s is the site %s', (typed, site) => expect(readSiteAddress(typed)).toBe(site));

test.each(['', 'localhost:7423', 'a.localhost', '127.1', '0.0.0.0', '[::1]:80', '[::ffff:127.0.0.1]', 'file:///site'])(
  'the room cannot reach "%s"',
  (typed) => expect(readSiteAddress(typed)).toBeUndefined(),
);
