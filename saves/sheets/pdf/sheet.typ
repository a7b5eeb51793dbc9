// Draws what pages.py has planned. Columns' widths and rows' spacing come from there, so nothing is laid out twice.
#let sheet = json(bytes(sys.inputs.sheet))
#let em = sheet.size * 1pt
#let spacing = sheet.spacing.pairs().map(((name, ems)) => (name, ems * em)).to-dict()
#let sizes = sheet.tiles.pairs().map(((name, ems)) => (name, ems * em)).to-dict()
#let accent = rgb(sheet.color)
#let tint = color.mix((accent, 11%), (white, 89%), space: rgb)
#let quiet = luma(115)
#let frame = 0.6pt + accent
#let rule = stroke(thickness: 0.35pt, paint: luma(175), cap: "butt")
// A grid's frame is made of its own lines, because those are drawn after its cells' tints and stripes.
#let sides(count) = (0, count).map(x => grid.vline(x: x, stroke: frame))
#let lines-of(x, y) = (top: if y <= 1 { frame } else { rule }, bottom: frame)

// Text

#let right-to-left = "[\p{Hebrew}\p{Arabic}\p{Syriac}\p{Thaana}\p{Nko}\p{Samaritan}\p{Mandaic}\p{Adlam}]"

// Typst gives every paragraph the document's direction. Here each line takes that of its first letter.
#let directed(line) = if line.contains(regex("^\P{L}*[\p{L}&&" + right-to-left + "]")) {
  "\u{2067}" + line + "\u{2069}"
} else { line }

// A word too long for its column may break anywhere, so that nothing runs off the page.
#let long-word(letters) = regex("\S{" + str(letters) + ",}")

#let careful(string, longest) = if string.len() > string.codepoints().len() and string.contains(regex(right-to-left)) {
  // Boxes would come out in the wrong order here, and Arabic letters unjoined.
  if longest != none { string = string.replace(long-word(longest), word => word.text.clusters().join(sym.zws)) }
  string.split("\n").map(directed).join("\n")
} else if longest != none {
  show long-word(longest): word => word.text.clusters().map(box).join(h(0pt))
  string
} else { string }

// Sets a text in any of the forms that `_text` in __init__.py gives it.
#let shown(it) = if type(it) == str { it } else if it == none {
  box(width: 3.8em, height: 0.75em, stroke: (bottom: 0.6pt), outset: (bottom: 0.15em))
} else {
  careful(it.text, it.longest)
  if it.marks != "" { text(0.62em, fill: quiet, weight: "regular", baseline: -0.4em, it.marks) }
}

#let titled(it) = text(fill: accent, weight: "bold", smallcaps(shown(it)))
#let small(it) = text(spacing.small, fill: luma(55), shown(it))
#let styled(it, style) = if style == "plain" or it == "" { shown(it) } else {
  text(weight: if style == "strong" { "bold" } else { "semibold" }, shown(it))
}

#set document(title: sheet.name)
#set text(
  font: sheet.families, size: em, number-type: "lining", ligatures: false,
  top-edge: 0.76em, bottom-edge: -0.24em, overhang: false,
)
#set par(leading: (sheet.spacing.line - 1) * 1em, linebreaks: "simple")
#set block(spacing: spacing.gap)
#set page(
  width: sheet.page.width * 1pt,
  height: sheet.page.height * 1pt,
  margin: sheet.page.margins.pairs().map(((side, points)) => (side, points * 1pt)).to-dict(),
  footer-descent: 5pt,
  footer: context {
    set text(7pt, fill: quiet)
    if sheet.footnote != "" [Sources: #sheet.footnote]
    h(1fr)
    if counter(page).final().first() > 1 {
      if sheet.name.clusters().len() <= 40 [#shown(sheet.banner.title) · ]
      counter(page).display("1 / 1", both: true)
    }
  },
)

// Grids

#let framed-grid(part) = {
  let (count, figures) = (part.widths.len(), part.styles.len())
  let pad = spacing.padding + (sheet.spacing.line - 1 + part.stretch) / 2 * em
  let heading-cell = table.cell.with(inset: (y: (spacing.title - em) / 2))
  let headings = if part.columns.len() == 0 { (heading-cell(colspan: count, titled(part.title)),) } else {
    let name = text.with(spacing.small, fill: accent, baseline: -0.03em, weight: if sheet.is_party { 600 } else { 400 })
    (heading-cell(titled(part.title)), ..part.columns.map(each => heading-cell(name(shown(each)))))
    if count > figures { (heading-cell[],) }
  }
  let row((index, entry)) = {
    let cells = entry.cells.zip(part.styles).map(((cell, style)) => styled(cell, style))
    let is-under = count == figures and entry.reminder != ""
    // A first column without width holds a row, its reminder and any held blank rows together on one page.
    let held = if index + 1 == part.rows.len() { part.held_blanks } else { 0 }
    (table.cell(rowspan: held + if is-under { 2 } else { 1 }, breakable: entry.may_break, inset: 0pt)[],)
    if entry.is_shared { (table.cell(colspan: 2, cells.join(h(1fr))),) } else { cells }
    if count > figures { (table.cell(align: left + horizon, small(entry.reminder)),) }
    if is-under {
      let inset = (top: 0.1em - pad, left: 3 * spacing.side)
      (table.cell(colspan: count, inset: inset, stroke: (top: 0pt), small(entry.reminder)),)
    }
  }
  let blank-height = spacing.blank + part.stretch * em
  let blank-cell = table.cell.with(inset: (x: 0pt, y: blank-height / 2), breakable: false)
  let blank = (
    ..if part.held_blanks == 0 { (blank-cell[],) },
    ..if part.columns.len() == 0 { (blank-cell(colspan: count)[],) } else {
      (blank-cell[],) + (table.cell(stroke: (left: rule))[],) * (count - 1)
    },
  )
  block(breakable: part.may_break, table(
    columns: (0pt, ..part.widths.map(width => width * 1fr)),
    align: (x, y) => (if x > 0 and part.numeric.at(x - 1, default: false) {
      if part.columns.len() == 0 { right } else { center }
    } else { left }) + (if y == 0 { bottom } else { top }),
    inset: (x: spacing.side, y: pad),
    fill: (x, y) => if y == 0 { tint } else if sheet.is_party and part.columns.len() > 0 and calc.even(y) { luma(245) },
    stroke: lines-of,
    ..(0, count + 1).map(x => table.vline(x: x, stroke: frame)),
    table.header(table.cell(inset: 0pt)[], ..headings),
    ..part.rows.enumerate().map(row).flatten(),
    ..blank * part.blanks,
  ))
}

#let band(columns) = if columns.len() == 1 { columns.first().map(framed-grid).join() } else {
  grid(
    columns: (1fr,) * columns.len(), column-gutter: spacing.gap,
    ..columns.map(parts => grid.cell(breakable: parts.any(part => part.may_break), parts.map(framed-grid).join())),
  )
}

// Tiles

#let tile-figures(tile, scale) = if tile.figures.first().text == none {
  rect(width: 75%, height: sizes.figure - 0.5 * em, radius: 2pt, stroke: 0.6pt + luma(110))
} else {
  set text(top-edge: "cap-height", bottom-edge: "baseline")
  let figure(it) = box(text((if it.is_large { sizes.large } else { sizes.medium }) * scale, weight: "bold", it.text))
  let headings = tile.figures.map(it => text(sizes.tiny * scale, fill: luma(80), it.heading))
  grid(
    columns: (auto,) * tile.figures.len(), column-gutter: tile.gutter * em, row-gutter: 0.33 * em,
    align: center + bottom, ..tile.figures.map(figure), ..if tile.figures.any(it => it.heading != "") { headings },
  )
}

#let small-lines(tile) = {
  set text(spacing.small)
  grid(
    columns: 1fr, align: left, inset: (x: spacing.side, y: (sizes.small_line - spacing.small) / 2),
    stroke: (x, y) => (top: if y > 0 or tile.figures.len() > 0 { rule }),
    ..tile.small_lines.map(((label, figure)) => [#shown(label) #h(1fr) #box(strong(shown(figure)))]),
  )
}

#let shield(width, height) = curve(
  stroke: 1.1pt + accent,
  curve.line((width, 0pt)), curve.line((width, 0.5 * height)),
  curve.cubic((width, 0.85 * height), (0.72 * width, 0.88 * height), (width / 2, height)),
  curve.cubic((0.28 * width, 0.88 * height), (0pt, 0.85 * height), (0pt, 0.5 * height)),
  curve.close(mode: "straight"),
)

#let framed-tile(tile, height, scale: 1) = block(width: tile.width * em, height: height, fill: white, radius: 3pt, {
  let (rows, cells) = ((), ())
  if tile.figures.len() > 0 {
    let label-height = tile.label_height * em
    place(rect(width: 100%, height: label-height, fill: tint, radius: (top: if tile.is_shield { 0pt } else { 3pt })))
    let headings = if tile.figures.any(it => it.heading != "") { sizes.tiny } else { 0pt }
    // The figures of a row stay level, however much stands under each.
    let has-foot = tile.reminder != "" or tile.small_lines.len() > 0
    rows += (label-height, if has-foot { sizes.figure + headings } else { 1fr })
    cells.push(pad(x: spacing.side / 2, text(sizes.label, fill: accent, weight: "semibold", shown(tile.label))))
    cells.push(pad(bottom: if tile.is_shield { spacing.side } else { 0pt }, tile-figures(tile, tile.scale * scale)))
  }
  if tile.reminder != "" {
    rows.push(auto)
    cells.push(pad(x: spacing.side, text(sizes.tiny, fill: luma(55), shown(tile.reminder))))
  }
  if tile.small_lines.len() > 0 {
    rows.push(if tile.figures.len() > 0 { auto } else { 1fr })
    cells.push(small-lines(tile))
  }
  grid(columns: 1fr, rows: rows, align: center + horizon, ..cells)
  place(top + left, if tile.is_shield { shield(tile.width * em, height) } else {
    rect(width: 100%, height: height, radius: 3pt, stroke: 0.8pt + accent)
  })
})

#let side-by-side(gap, items) = stack(dir: ltr, spacing: gap, ..items)

#let tile-row(row) = block(breakable: false, side-by-side(spacing.gap, row.panels.map(panel => stack(
  box(height: sizes.title, titled(panel.title)),
  side-by-side(sizes.between, panel.tiles.map(tile => framed-tile(tile, row.height * em))),
))))

#let banner(it) = block(width: 100%, fill: accent, radius: 3pt, inset: (left: 1.4 * spacing.gap, rest: spacing.side), {
  let height = it.height * em
  grid(
    columns: (1fr, auto), align: horizon, column-gutter: spacing.gap,
    stack(
      spacing: 0.1 * em,
      text(it.size * em, fill: white, weight: "bold", shown(it.title)),
      text(sizes.medium, fill: white, emph(shown(it.subtitle))),
    ),
    box(height: height, side-by-side(sizes.between, it.tiles.map(tile => framed-tile(tile, height, scale: 0.85)))),
  )
})

// Tracks

#let ten-boxes(boxes) = grid(
  columns: (10%,) * boxes.len(), rows: sheet.boxes.height * 1pt, align: center + horizon, stroke: 0.4pt + luma(90),
  fill: (x, y) => if boxes.at(x).at(1) { luma(215) },
  ..boxes.map(((number, _, is-mark)) => if is-mark {
    grid.cell(stroke: 1.6pt + black, text(fill: black, weight: "bold", str(number)))
  } else { str(number) }),
)

#let track(entry) = grid.cell(colspan: entry.span, {
  set block(spacing: 0.3 * em)
  block([#titled(entry.label) #h(0.2em) #small(entry.caption)])
  set text(5.8pt, fill: luma(95))
  grid(columns: (1fr,) * entry.span, column-gutter: 4pt, row-gutter: 2pt, ..entry.groups.map(ten-boxes))
})

#let track-row(entries) = block(breakable: false, grid(
  columns: (1fr,) * sheet.boxes.groups, column-gutter: 4pt, ..entries.map(track),
))

// Notes and reference

// Whatever is left of the last page is ruled for a pencil.
#let notes = block(height: 1fr, width: 100%, layout(((height,)) => {
  let lines = calc.floor((height - spacing.title) / (spacing.blank * 1.05))
  if lines > 0 {
    place(grid(
      columns: 1fr, rows: (spacing.title,) + ((height - spacing.title) / lines,) * lines,
      inset: (x: spacing.side), align: horizon, fill: (x, y) => if y == 0 { tint },
      stroke: lines-of, ..sides(1), titled("Notes"),
    ))
  } else if height > spacing.title {
    place(block(stroke: frame, width: 100%, height: height, inset: (x: spacing.side, y: 0.27em), titled("Notes")))
  }
}))

#let look-up(part) = if part.is_prose {
  set text(spacing.small)
  let entries = part.rows.map(((term, meaning)) => [#text(weight: "bold", shown(term)): #shown(meaning)])
  block((titled(part.title), ..entries).join([#h(0.3em) ]))
} else {
  let depth = calc.ceil(part.rows.len() / part.columns)
  let entry(index, (label, figure)) = grid.cell(
    x: calc.quo(index, depth), y: calc.rem(index, depth) + 1,
    text(spacing.small, [#text(weight: "bold", shown(label))~#h(0.2em)#shown(figure)]),
  )
  block(grid(
    columns: (1fr,) * part.columns,
    rows: (spacing.title, (spacing.line + 2 * spacing.padding) * sheet.spacing.small),
    inset: (left: spacing.side), align: horizon, fill: (x, y) => if y == 0 { tint },
    stroke: (x, y) => (top: if y <= 1 { frame }, left: if x > 0 { rule }),
    ..sides(part.columns), grid.hline(y: depth + 1, stroke: frame),
    grid.cell(colspan: part.columns, titled(part.title)),
    ..part.rows.enumerate().map(pair => entry(..pair)),
  ))
}

// The page

#banner(sheet.banner)
#sheet.tile_rows.map(tile-row).join()
#sheet.lead.map(band).join()
#sheet.tracks.map(track-row).join()
#sheet.rest.map(band).join()
#notes
#if sheet.reference.len() > 0 { block(breakable: false, sheet.reference.map(look-up).join()) }
