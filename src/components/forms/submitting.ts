/**
 * For a form's `click`, which Enter in a field causes too. A sandboxed frame without `allow-forms` fires no `submit`,
 * so the form fires its own.
 */
export function submitOnClick(event: Event): void {
  const form = event.currentTarget as HTMLFormElement;
  if (event.defaultPrevented || (event.target as Element).closest('button')?.type !== 'submit') return;
  event.preventDefault();
  if (form.noValidate || form.reportValidity()) form.dispatchEvent(new Event('submit', { cancelable: true }));
}
