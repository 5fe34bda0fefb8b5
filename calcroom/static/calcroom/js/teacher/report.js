/** The dashboard, or one student's page: show the chosen tab. */

import { byId } from "../lib/dom.js";
import { showReport } from "../lib/report.js";

const { tab, student } = byId("report").dataset;
const module = tab === "overview" ? (student ? "student" : "dashboard") : tab;

byId("filter").addEventListener("click", ({ target }) => target.setAttribute("aria-expanded", target.getAttribute("aria-expanded") === "false"));

// One drill or session may be older than the dates that were showing.
byId("scope_work").addEventListener("change", ({ target }) => target.value && (byId("scope_period").value = "all"));

const { load, draw } = await import(`./${module}.js`);
const refresh = showReport(load, (data, ids) => draw(data, { ...ids, refresh }));
