/** Suggest the browser's time zone for a new class: the server may be somewhere else. */

const select = document.querySelector("[name=time_zone]");
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
if ([...select.options].some((option) => option.value === timeZone)) select.value = timeZone;
