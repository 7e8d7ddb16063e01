import { html, type TemplateResult } from 'lit';

/** A button that gives way to other controls when pressed. The rest of a double click reaches neither it nor them. */
export function singleClick(label: string, press: () => unknown): TemplateResult {
  function onClick({ currentTarget }: Event): void {
    const button = currentTarget as Node;
    if (!button.isConnected) return;
    const root = button.getRootNode();
    const swallow = (event: Event): void => {
      if ((event as MouseEvent).detail < 2) return root.removeEventListener('click', swallow, true);
      event.preventDefault();
      event.stopPropagation();
    };
    root.addEventListener('click', swallow, true);
    press();
  }
  return html`<button type="button" @click=${onClick}>${label}</button>`;
}
