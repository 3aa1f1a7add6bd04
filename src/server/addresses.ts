import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import type { Hello } from '../protocol/messages.js';

/** Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|bridge|utun|tun|tap|wg|zt|tailscale)|virtual|vmware|wsl/i;

function unlikeliness(name: string, address: string): number {
  const home = address.startsWith('192.168.') ? 0 : address.startsWith('10.') ? 1 : 2;
  return (VIRTUAL.test(name) ? 10 : 0) + home;
}

/** This machine's addresses on its networks, the likeliest to be the Wi-Fi first. */
export function lanAddresses(
  adapters: NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>,
): string[] {
  return Object.entries(adapters)
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ ...entry, rank: unlikeliness(name, entry.address) })))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

function currentAdapters(): ReturnType<typeof networkInterfaces> {
  try {
    return networkInterfaces();
  } catch {
    // Some sandboxes refuse to list them.
    return {};
  }
}

/** Read afresh each time, since a laptop may have changed networks. */
export function reachOf(
  { lan, publicUrl }: { readonly lan: boolean; readonly publicUrl?: string },
  port: number,
): Omit<Hello, 'build'> {
  if (publicUrl) return { reach: 'public', origins: [publicUrl] };
  const origins = lan ? lanAddresses(currentAdapters()).map((address) => `http://${address}:${port}`) : [];
  return { reach: origins.length > 0 ? 'lan' : 'local', origins };
}
