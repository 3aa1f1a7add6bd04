import type { ReactElement, ReactNode } from 'react';

interface NoticeProps {
  readonly tone?: 'info' | 'good' | 'error';
  readonly children: ReactNode;
}

export function Notice({ tone = 'info', children }: NoticeProps): ReactElement {
  return (
    <div className={`notice notice-${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}
