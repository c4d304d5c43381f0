"""Upgrades, going offline, and Firefox."""

import shutil

from tests.browser import PROJECTOR, firefox_results, reporting
from tests.site.visitor import Visitor, served

KEPT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map((request) => request.url.split("/").at(-1));
}"""
SMOKE = """async () => {
  const find = (selector) => document.querySelector(selector);
  const until = async (isSo) => { while (!isSo()) await new Promise((go) => setTimeout(go, 50)); };
  const press = async (action) => {
    find(`[data-action=${action}]`).click();
    await until(() => find("#outcome").ariaBusy === "false");
    return find("#summary").textContent;
  };
  find("#source .cm-line").textContent = "print(sum(map(int, input().split()))); exit()";
  await until(() => find("#drafts").length === 2);
  return [await press("judge"), await press("inspect"), localStorage.length];
}"""


def test_work_lasts_through_an_upgrade_and_goes_on_offline(browser, build, site, tmp_path):
    shutil.copytree(site, root := tmp_path / "site")
    context = browser.new_context(**PROJECTOR, locale="en-US")
    with served(root) as address:
        visitor = Visitor(context, address).visit()
        visitor.page.wait_for_selector("#offline:has-text('offline')")
        build(root, "snake", "turns")
        visitor.page.evaluate("""() => localStorage.setItem("gridwalk / solved snake", "true")""")
        assert visitor.visit().page.locator("#list a[href$=turns]").count()
        assert visitor.page.text_content("#count") == "1 of 4 solved"
        wanted = {"", *(path.name for path in root.glob("files/*"))}
        for _ in range(3000):
            if set(visitor.page.evaluate(KEPT)) == wanted:
                break
            visitor.page.wait_for_timeout(100)
        assert set(visitor.page.evaluate(KEPT)) == wanted
    context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    visitor.visit("?lang=ko#problem=turns")
    assert "입력" in visitor.page.frame_locator("#statement iframe").locator(".prose").inner_text()
    assert visitor.write("print(0)").press("judge").startswith("WA: 오답")
    assert not visitor.faults
    context.close()


def test_firefox_judges_and_inspects(site, tmp_path):
    shutil.copytree(site, root := tmp_path / "site")
    page = root / "index.html"
    page.write_text(reporting(page.read_text(encoding="utf-8"), SMOKE), encoding="utf-8")
    with served(root) as address:
        (result,) = firefox_results(f"{address}?lang=en#problem=두 수의 합", 1, tmp_path)
    assert result == ["AC: accepted · 2 of 2 tests passed", "The run is recorded.", 3]
