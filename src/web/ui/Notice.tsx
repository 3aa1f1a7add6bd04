import type { ReactElement, ReactNode } from 'react';
import { classes } from './classes.js';

interface NoticeProps {
  readonly tone?: 'info' | 'good' | 'error';
  readonly className?: string;
  readonly children: ReactNode;
}

export function Notice({ tone = 'info', className, children }: NoticeProps): ReactElement {
  return (
    <div className={classes(`notice notice-${tone}`, className)} role={tone === 'error' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}
