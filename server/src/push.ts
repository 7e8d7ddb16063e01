// Web push: a notice that a person is needed. It holds only a tag that the device chose, and is encrypted for that device.
import type { FastifyBaseLogger } from 'fastify';
import webPush, { type VapidKeys } from 'web-push';
import type { Device } from '../../src/online/protocol.js';
import type { Config } from './config.js';
import type { Database } from './storage/tables.js';

/** A client chooses the address, so only the browsers' own services are posted to. */
const SERVICES =
  /^https:\/\/(fcm\.googleapis\.com|([a-z0-9-]+\.)+(push\.services\.mozilla\.com|notify\.windows\.com|push\.apple\.com))$/;

/** In seconds: how long a service holds a notice for a device that is off. */
const LIFE = 2 * 86_400;
const TIMEOUT = 10_000;

export class Push {
  #keys?: VapidKeys;

  constructor(
    private readonly database: Database,
    private readonly config: Pick<Config, 'publicUrl' | 'pushOrigins'>,
    private readonly log: FastifyBaseLogger,
  ) {}

  accepts({ endpoint }: Device): boolean {
    const url = URL.canParse(endpoint) ? new URL(endpoint) : null;
    return url !== null && !url.username && (SERVICES.test(url.origin) || this.config.pushOrigins.includes(url.origin));
  }

  async publicKey(): Promise<string> {
    return (await this.#vapidKeys()).publicKey;
  }

  /** Says whether the subscription has ended. It never rejects, and logs no address, since that would let a reader send notices. */
  async send(device: Device): Promise<boolean> {
    const { publicUrl } = this.config;
    try {
      if (!this.accepts(device)) return true;
      const subject = publicUrl?.startsWith('https:') ? publicUrl : 'mailto:nobody@example.org';
      const options = {
        TTL: LIFE,
        topic: device.tag.slice(0, 32),
        vapidDetails: { subject, ...(await this.#vapidKeys()) },
      };
      const { headers, body } = webPush.generateRequestDetails(device, device.tag, options);
      const request = {
        method: 'POST',
        headers: headers as Record<string, string>,
        body: new Uint8Array(body),
        redirect: 'error',
      } as const;
      const response = await fetch(device.endpoint, { ...request, signal: AbortSignal.timeout(TIMEOUT) });
      await response.body?.cancel();
      if (!response.ok) this.log.warn({ status: response.status }, 'A notice was refused.');
      return response.status === 404 || response.status === 410;
    } catch (error) {
      this.log.warn({ cause: (error as Error).name }, 'A notice could not be sent.');
      return false;
    }
  }

  /** They are made once, by whichever node first needs them. */
  async #vapidKeys(): Promise<VapidKeys> {
    if (this.#keys) return this.#keys;
    const [{ database }, name] = [this, 'push-keys'];
    const row = { name, value: JSON.stringify(webPush.generateVAPIDKeys()) };
    await database
      .insertInto('settings')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const { value } = await database
      .selectFrom('settings')
      .select('value')
      .where('name', '=', name)
      .executeTakeFirstOrThrow();
    return (this.#keys = JSON.parse(value) as VapidKeys);
  }
}
