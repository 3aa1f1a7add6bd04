import { type ReactElement, useEffect, useState } from 'react';
import { useParams, useRoute } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { ask } from '../connection/line.js';
import { Page } from '../ui/Page.js';
import { JoinForm } from './JoinForm.js';

/** Turns a short code into its table's address. */
export default function JoinPage(): ReactElement {
  const { code } = useParams<{ code?: string }>();
  const [bigScreen] = useRoute('/tv/:code?');
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    if (!code) return undefined;
    let wanted = true;
    void ask({ type: 'find', code }).then((answer) => {
      if (!wanted) return;
      if (answer.ok) navigate(`/t/${answer.value.table}${bigScreen ? '/tv' : ''}`, { replace: true });
      else setFault(answer.refusal.message);
    });
    return () => {
      wanted = false;
    };
  }, [code, bigScreen]);

  const looking = code && !fault;
  return (
    <Page
      title={bigScreen ? 'Be the big screen' : 'Join a table'}
      lead={looking ? 'Finding the table…' : 'Type the code that the host’s screen shows.'}
      width="narrow"
    >
      {!looking && <JoinForm path={bigScreen ? '/tv' : '/j'} code={code} error={fault} />}
    </Page>
  );
}
