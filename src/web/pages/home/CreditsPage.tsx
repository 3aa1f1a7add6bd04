import type { ReactElement } from 'react';
import { IconCredit } from '../../ui/art/IconCredit.js';
import { Page } from '../../ui/Page.js';

export default function CreditsPage(): ReactElement {
  return (
    <Page title="Credits" width="narrow">
      <section className="panel stack">
        <h2>The games</h2>
        <p>
          Clou is by OHD Studios. Its rulebook names the victim, two suspects, one weapon and the four corner rooms; the
          other cards and the board are ours.
        </p>
        <p>
          Cthluedo appeared on the Chocolate Ocelot blog in December 2018. Its cards are the rulebook’s; the board and
          the house rules called “The stars are right” are ours.
        </p>
        <p>The rules are told here in our own words, and our rulings are marked as such.</p>
      </section>
      <section className="panel stack">
        <h2>The pictures</h2>
        <p>
          <IconCredit /> We recolour them.
        </p>
        <p>
          The lettering is Oswald, Alegreya SC, Source Sans 3 and, on paper, Arimo, each under the{' '}
          <a href="https://openfontlicense.org">SIL Open Font License</a>.
        </p>
      </section>
      <section className="panel stack">
        <h2>The small print</h2>
        <p>Foul Play’s code is under the MIT licence. It has no accounts and no tracking.</p>
        <p>We are not affiliated with the owners of Clue or Cluedo.</p>
      </section>
    </Page>
  );
}
