import * as v from 'valibot';
import { address } from '../../i18n/address';
import { withLocalStorage } from '../../sketch/drafts/local';
import { isLoopback, ROOM_PATH } from './room';

const TYPED_KEY = 'shaderwalk:room-address';

/** The home page that a typed address names, unless it is no web address or only this computer could open it. */
export function readSiteAddress(typed: string): string | undefined {
  const text = typed.trim().normalize('NFKC');
  const whole = text.includes('://') ? text : `http://${text}`;
  if (!URL.canParse(whole)) return undefined;
  const { protocol, hostname, origin, pathname } = new URL(whole);
  if (!/^https?:$/.test(protocol) || isLoopback(hostname)) return undefined;
  // Any page of the site will do.
  const home = `${pathname}/`.replace(
    /\/(zh\/)?((chapters|playground|embed|reference|search)\/.*|index\.html\/|\/)?$/,
    '/',
  );
  return origin + home;
}

export function rememberSiteAddress(site: string): void {
  withLocalStorage((storage) => storage.setItem(TYPED_KEY, site));
}

async function askServer(): Promise<string[]> {
  // Any server but the `shaderwalk` command has no such list.
  const answer = await fetch(address(ROOM_PATH))
    .then((response) => response.json())
    .catch(() => undefined);
  return v.is(v.array(v.string()), answer) ? answer : [];
}

/** Where the room can reach the site, the likeliest first. */
export async function siteAddresses(): Promise<string[]> {
  if (!isLoopback(location.hostname)) return [location.origin + address('/')];
  const typed = withLocalStorage((storage) => storage.getItem(TYPED_KEY)) ?? '';
  const served = await askServer();
  const ordered = served.includes(typed) ? [typed, ...served] : [...served, typed];
  return [...new Set(ordered.flatMap((one) => readSiteAddress(one) ?? []))];
}
