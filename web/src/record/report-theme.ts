// Runs in the site's copy of the report, which Record opens with the player's theme in its address.
document.documentElement.dataset.theme = new URLSearchParams(location.search).get("theme") ?? "";
