// Puts a form's times into the browser's time zone. The server turns them back by the zone's name, and so by the
// offset that holds on each day.
const times = [...document.querySelectorAll("input[data-instant]")];
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

if (times.length && zone && times.every((time) => time.value === time.defaultValue)) {
  for (const time of times) {
    const instant = new Date(Number(time.dataset.instant));
    time.value = new Date(instant - instant.getTimezoneOffset() * 60000).toISOString().slice(0, 16);
  }
  document.getElementById("zone").value = zone;
}
document.getElementById("zones").append(...Intl.supportedValuesOf("timeZone").map((name) => new Option(name)));
