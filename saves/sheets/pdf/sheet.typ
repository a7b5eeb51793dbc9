// Draws what pages.py has planned. Columns' widths and rows' spacing come from there, so nothing is laid out twice.
#let sheet = json(bytes(sys.inputs.sheet))
#let spacing = sheet.spacing.pairs().map(((name, ems)) => (name, ems * sheet.size * 1pt)).to-dict()
#let accent = rgb("#6b2617")
#let tint = rgb("#efe7dc")
#let quiet = luma(115)
#let frame = 0.6pt + accent
#let rule = stroke(thickness: 0.35pt, paint: luma(175), cap: "butt")
#let framed = block.with(stroke: frame, outset: 0.3pt)
// On a screen, a heading's tint may paint over the frame, so this thin edge is drawn after the tint.
#let edge = 0.2pt + accent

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
  font: sheet.families, size: sheet.size * 1pt, number-type: "lining", ligatures: false,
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
      if sheet.name.clusters().len() <= 40 [#shown(sheet.title) · ]
      counter(page).display("1 / 1", both: true)
    }
  },
)

// Grids

#let framed-grid(part) = {
  let (count, figures) = (part.widths.len(), part.styles.len())
  let pad = spacing.padding + (sheet.spacing.line - 1 + part.stretch) / 2 * sheet.size * 1pt
  let heading-cell = table.cell.with(inset: (y: (spacing.title - sheet.size * 1pt) / 2))
  let headings = if part.columns.len() == 0 { (heading-cell(colspan: count, titled(part.title)),) } else {
    let name = text.with(spacing.small, fill: accent, baseline: -0.03em, weight: if sheet.is_party { 600 } else { 400 })
    (heading-cell(titled(part.title)), ..part.columns.map(each => heading-cell(name(shown(each)))))
    if count > figures { (heading-cell[],) }
  }
  let row(entry) = {
    let cells = entry.cells.zip(part.styles).map(((cell, style)) => styled(cell, style))
    let is-under = count == figures and entry.reminder != ""
    // A first column without width holds a row and its reminder together on one page.
    (table.cell(rowspan: if is-under { 2 } else { 1 }, breakable: entry.may_break, inset: 0pt)[],)
    if entry.is_shared { (table.cell(colspan: 2, cells.join(h(1fr))),) } else { cells }
    if count > figures { (table.cell(align: left + horizon, small(entry.reminder)),) }
    if is-under {
      let inset = (top: 0.1em - pad, left: 3 * spacing.side)
      (table.cell(colspan: count, inset: inset, stroke: (top: none), small(entry.reminder)),)
    }
  }
  let blank-height = spacing.blank + part.stretch * sheet.size * 1pt
  let blank = (
    table.cell(inset: (x: 0pt, y: blank-height / 2), breakable: false)[],
    ..if part.columns.len() == 0 { (table.cell(colspan: count)[],) } else {
      ([],) + (table.cell(stroke: (left: rule))[],) * (count - 1)
    },
  )
  framed(breakable: part.may_break, table(
    columns: (0pt, ..part.widths.map(width => width * 1fr)),
    align: (x, y) => (if x > 0 and part.numeric.at(x - 1, default: false) {
      if part.columns.len() == 0 { right } else { center }
    } else { left }) + (if y == 0 { bottom } else { top }),
    inset: (x: spacing.side, y: pad),
    fill: (x, y) => if y == 0 { tint } else if sheet.is_party and part.columns.len() > 0 and calc.even(y) { luma(245) },
    stroke: (x, y) => (top: if y == 0 { edge } else if y == 1 { frame } else if y > 1 { rule }),
    table.header(table.cell(inset: 0pt)[], ..headings),
    ..part.rows.map(row).flatten(),
    ..blank * part.blanks,
  ))
}

#let band(columns) = if columns.len() == 1 { columns.first().map(framed-grid).join() } else {
  grid(
    columns: (1fr,) * columns.len(), column-gutter: spacing.gap,
    ..columns.map(parts => grid.cell(breakable: parts.any(part => part.may_break), parts.map(framed-grid).join())),
  )
}

// Tracks

#let ten-boxes(boxes) = grid(
  columns: (10%,) * boxes.len(), rows: sheet.boxes.height * 1pt, align: center + horizon, stroke: 0.4pt + luma(90),
  fill: (x, y) => if boxes.at(x).at(1) { luma(215) },
  ..boxes.map(((number, _, is-mark)) => if is-mark {
    grid.cell(stroke: 1.6pt + black, text(fill: black, weight: "bold", str(number)))
  } else { str(number) }),
)

#let track(entry) = grid.cell(colspan: entry.span, {
  set block(spacing: 0.3 * sheet.size * 1pt)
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
    place(framed(grid(
      columns: 1fr, rows: (spacing.title,) + ((height - spacing.title) / lines,) * lines,
      inset: (x: spacing.side), align: horizon, fill: (x, y) => if y == 0 { tint },
      stroke: (x, y) => (top: if y == 0 { edge } else if y == 1 { frame } else if y > 1 { rule }),
      titled("Notes"),
    )))
  } else if height > spacing.title {
    place(framed(width: 100%, height: height, inset: (x: spacing.side, y: 0.27em), titled("Notes")))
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
  framed(grid(
    columns: (1fr,) * part.columns,
    rows: (spacing.title, (spacing.line + 2 * spacing.padding) * sheet.spacing.small),
    inset: (left: spacing.side), align: horizon, fill: (x, y) => if y == 0 { tint },
    stroke: (x, y) => (top: if y == 0 { edge } else if y == 1 { frame }, left: if x > 0 { rule }),
    grid.cell(colspan: part.columns, titled(part.title)),
    ..part.rows.enumerate().map(pair => entry(..pair)),
  ))
}

// The page

#block(stroke: (bottom: 1.6pt + accent), inset: (bottom: 0.3em), grid(
  columns: (3fr, 2fr), align: (left + bottom, right + bottom), column-gutter: 1em,
  text(if sheet.name.len() > 32 { 1.6em } else { 2.5em }, weight: "bold", shown(sheet.title)),
  pad(bottom: 0.3em, text(1.25em, emph(shown(sheet.subtitle)))),
))
#sheet.lead.map(band).join()
#sheet.tracks.map(track-row).join()
#sheet.rest.map(band).join()
#notes
#if sheet.reference.len() > 0 { block(breakable: false, sheet.reference.map(look-up).join()) }
