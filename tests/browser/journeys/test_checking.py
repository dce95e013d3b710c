import pytest
from playwright.sync_api import expect

from tests.formats.test_sheets import LOG


@pytest.mark.parametrize("width", [360, 1280])
def test_a_file_is_rescored_and_its_own_results_outlive_editing(visit, width):
    visitor = visit("check=preferenssi&lang=fi", width=width)
    page = visitor.page
    file = {"name": "a.csv", "mimeType": "text/csv", "buffer": f"pulja_target=20\n{LOG}".encode()}
    visitor.doing(lambda: page.set_input_files("[type=file]", file))
    expect(page.get_by_text("kun siinä on: 20.")).to_be_in_viewport()
    page.fill('[name="own-0"]', "77")
    visitor.do("back")
    page.get_by_text("Kotisäännöt").click()
    assert not visitor.scrolls_sideways()
    visitor.do("return")
    expect(page.locator('[name="own-0"]')).to_have_value("77")
    page.fill('[name="pulja_target"]', "8")
    visitor.do("rescore")
    expect(page.get_by_text("kun siinä on: 8.").first).to_be_visible()
    assert not visitor.scrolls_sideways()
    assert visitor.violations() == []
