/** npm's oidc-provider on loopback, with a page of our own to sign in on: its own loads a font from another host. */

import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";

const [port, callback] = process.argv.slice(2);
const PEOPLE = {
  heron: { name: "Heron Mill" },
  otter: { name: "Otter Brook", pupil: "S-100" },
  lynx: { name: "Lynx Hill" },
  wren: { name: "Account 17" },
};
const PAGE = `<!doctype html><html lang="en"><title>Provider</title><link rel="icon" href="data:,">
  <form method="post"><label>Account <input name="account"></label></form>`;

const provider = new Provider(`http://localhost:${port}`, {
  clients: [{ client_id: "calcroom", client_secret: "secret", redirect_uris: [callback] }],
  claims: { openid: ["sub"], profile: ["name", "pupil"] },
  features: { devInteractions: { enabled: false } },
  pkce: { required: () => true },
  findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...PEOPLE[sub] }) }),
  renderError: (context, out) => {
    context.body = out;
  },
});

async function interact(request, response) {
  const { prompt, session, params } = await provider.interactionDetails(request, response);
  if (prompt.name === "consent") {
    const grant = new provider.Grant({ accountId: session.accountId, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    return provider.interactionFinished(request, response, { consent: { grantId: await grant.save() } });
  }
  if (request.method === "GET") return response.setHeader("Content-Type", "text/html").end(PAGE);
  const accountId = new URLSearchParams(await text(request)).get("account");
  return provider.interactionFinished(request, response, { login: { accountId } });
}

const protocol = provider.callback();
createServer((request, response) =>
  request.url.startsWith("/interaction/") ? interact(request, response).catch(() => response.end("Gone")) : protocol(request, response),
).listen(Number(port), "127.0.0.1", () => console.log("Listening"));
