import "../school/school.css";
import { hasVisitorsWork, wishToBringAlong } from "../school/browser-memory";
import { enhanceForms } from "../school/forms";
import { find } from "../ui/dom";

enhanceForms();
offerToBringAlong();
fillFromCard();
addEventListener("hashchange", fillFromCard);

function offerToBringAlong(): void {
  const offer = document.querySelector<HTMLElement>("[data-bring-along]");
  if (!offer) return;
  offer.hidden = !hasVisitorsWork();
  offer.closest("form")?.addEventListener("submit", () => {
    wishToBringAlong(!offer.hidden && find<HTMLInputElement>("input", offer).checked);
  });
}

/** A card's QR code holds the secret after the #, which browsers never send to a server or proxy. */
function fillFromCard(): void {
  const card = new URLSearchParams(location.hash.slice(1));
  const [username, secret] = [card.get("u"), card.get("s")];
  if (!username || !secret) return;
  history.replaceState(null, "", location.pathname);
  find<HTMLInputElement>("#username").value = username;
  find<HTMLInputElement>("#password").value = secret;
  find("main .button.primary").focus();
}
