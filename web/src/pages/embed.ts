import { describeFailure, streamJson } from "../api/client";
import { retryWhileBusy } from "../api/retry";
import { playStream } from "../api/runs";
import { Player } from "../player/player";
import { linkedTick } from "../share/linked-tick";
import { el, find } from "../ui/dom";
import "../share/embed.css";

const host = find(".embedded-player");
const player = new Player(host, { readOnly: true });
// Nothing on someone else's page should start moving by itself.
const opening = { at: linkedTick() ?? 0 };

retryWhileBusy(() =>
  playStream(streamJson(`/api/shares/${host.dataset.id}/frames`), (message) => player.receive(message, opening)),
).catch((failure) => host.before(el("p", { class: "notice warn", role: "alert" }, describeFailure(failure))));
