"""What a GM does to a campaign, and the campaign as a sheet to read."""

from rules.engine.character.campaign import Campaign
from rules.engine.character.settings import Setting
from rules.engine.errors import BadData, Refusal
from rules.engine.files.documents import campaign_data, read_campaign
from rules.engine.game import Game, report_unknown_keys
from rules.engine.schema.reading import Fields, RowChanges
from rules.engine.sheet import Part, Sheet, line
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.sources import HOUSE
from rules.engine.tables import AnyTable
from rules.engine.tables.row_changes import Renaming, row_name, unknown_after, with_row, without_row
from rules.engine.words import listed


def with_allowed(campaign: Campaign, table: AnyTable, row_id: str, is_allowed: bool) -> Campaign:
    ids = tuple(each for each in campaign.allowed.get(table.name, ()) if each != row_id)
    allowed = {**campaign.allowed, table.name: (*ids, row_id) if is_allowed else ids}
    return campaign._replace(allowed={name: each for name, each in allowed.items() if each})


def with_start(campaign: Campaign, setting: Setting, amount: int) -> Campaign:
    start = {**campaign.start, setting.name: setting.shape.checked(amount)}
    if amount == setting.default:
        del start[setting.name]
    return campaign._replace(start=start)


def _with_rows(campaign: Campaign, table: AnyTable, rows: RowChanges) -> Campaign:
    return campaign._replace(house={name: each for name, each in {**campaign.house, table.name: rows}.items() if each})


def with_house_row(campaign: Campaign, table: AnyTable, name: str, fields: Fields) -> Campaign:
    rows = campaign.house.get(table.name, {})
    return _with_rows(campaign, table, with_row(table, rows, row_name(table, name, campaign), fields, campaign))


def without_house_row(game: Game, campaign: Campaign, table: AnyTable, name: str) -> Campaign:
    campaign = _with_rows(campaign, table, without_row(campaign.house.get(table.name, {}), name))
    campaign = campaign._replace(unknown=unknown_after(campaign.unknown, ("house", table.name), name, ""))
    try:
        return read_campaign(game, campaign_data(game, campaign))
    except BadData as error:
        raise Refusal(f"That row is still in use, at {error}") from None


def with_house_row_renamed(game: Game, campaign: Campaign, table: AnyTable, old: str, new: str) -> Campaign:
    renaming = Renaming(table, old, new, campaign)
    house = {name: renaming.in_rows(game.table(name), rows) for name, rows in campaign.house.items()}
    allowed = dict(campaign.allowed)
    if table.name in allowed:
        allowed[table.name] = tuple(map(renaming.name, allowed[table.name]))
    unknown = unknown_after(campaign.unknown, ("house", table.name), old, renaming.new)
    return campaign._replace(house=house, allowed=allowed, unknown=unknown)


def changes_text(table: AnyTable, fields: Fields) -> str:
    shapes = table.record.fields
    texts = [f"{name.replace('_', ' ')}: {shapes[name].to_text(fields[name])}" for name in shapes if name in fields]
    return "; ".join(texts) or "the usual figures"


def campaign_sheet(game: Game, campaign: Campaign) -> Sheet:
    sheet = SheetBuilder()
    if not campaign.name:
        sheet.problem("name-missing", "unfinished", "details", "Give the campaign a name.")
    report_unknown_keys(campaign.unknown, sheet)
    amounts = []
    for setting in game.settings:
        if setting.name in campaign.start:
            part = Part("Set here", campaign.start[setting.name], HOUSE)
        else:
            part = Part("The usual", setting.default, setting.usual_source)
        amounts.append(line(sheet.total(setting.name, setting.label, part)))
    sheet.grid("Start", (), amounts)
    limits = []
    for table in game.restricted:
        labels = [table.get(campaign, each).label for each in campaign.allowed.get(table.name, ())]
        limits.append((table.name.capitalize(), listed(labels) or "all"))
    sheet.prose("Allowed", *limits, ("Waivers", "yes" if campaign.allows_waivers else "no"))
    rules = []
    for table in game.tables:
        for row_id, fields in campaign.house.get(table.name, {}).items():
            rules.append((table.get(campaign, row_id).label, changes_text(table, fields)))
    sheet.prose("House rules", *rules)
    sheet.prose("Details", ("Notes", campaign.notes))
    return sheet.finished(campaign.name, "Campaign", game.title)
