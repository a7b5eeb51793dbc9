#let sheet = json(bytes(sys.inputs.sheet))
#let accent = rgb("#7a2e1d")
#let faint = rgb("#d9d0c3")

#set document(title: sheet.title)
#set page(
  paper: sheet.paper,
  flipped: sheet.is_wide,
  margin: (x: 13mm, top: 12mm, bottom: 15mm),
  footer: context {
    set text(7.5pt, fill: luma(90))
    sheet.footnote
    h(1fr)
    if counter(page).final().first() > 1 { counter(page).display("1 / 1", both: true) }
  },
)
#set text(font: json(bytes(sys.inputs.families)), size: 10pt, number-type: "lining", ligatures: false)
#set par(leading: 0.45em)

#let right-to-left = "[\p{Hebrew}\p{Arabic}\p{Syriac}\p{Thaana}\p{Nko}\p{Samaritan}\p{Mandaic}\p{Adlam}]"
#let has-right-to-left = regex(right-to-left)
#let starts-right-to-left = regex("^\P{L}*[\p{L}&&" + right-to-left + "]")
// A word too long for its column may break anywhere, so that nothing runs off the page.
#let long-word = regex("\S{24,}")

// Typst gives every paragraph the document's direction. Here each line takes that of its first letter.
#let directed(line) = if line.contains(starts-right-to-left) { "\u{2067}" + line + "\u{2069}" } else { line }

#let shown(string) = if string.contains(has-right-to-left) {
  // Boxes would come out in the wrong order here, and Arabic letters unjoined.
  let breakable = string.replace(long-word, word => word.text.clusters().join(sym.zws))
  breakable.split("\n").map(directed).join("\n")
} else {
  show long-word: word => word.text.clusters().map(box).join(h(0pt))
  string
}
#let heading-text(string) = text(fill: accent, weight: "bold", size: 1.1em, smallcaps(string))

#let section(part) = {
  let count = part.numeric.len()
  let is-list = part.columns.len() == 0
  let headings = if is-list { (table.cell(colspan: 2, heading-text(part.title)),) } else {
    (heading-text(part.title), ..part.columns.map(name => text(fill: accent, size: 0.85em, shown(name))))
  }
  let cell(column, string) = {
    if part.is_prose { if column == 0 { emph(shown(string)) } else { shown(string) } }
    else if is-list and column == 1 { strong(shown(string)) } else { shown(string) }
  }
  table(
    columns: if part.is_prose { (if sheet.is_wide { 12em } else { 8em }, 1fr) } else if sheet.is_wide { (auto,) + (1fr,) * (count - 1) }
      else { (1fr,) + (auto,) * (count - 1) },
    align: (x, y) => (if part.numeric.at(x) and not sheet.is_wide { right } else { left }) + (if y == 0 { bottom } else { top }),
    inset: (x: if count > 4 { 0.7em } else { 0.3em }, y: 0.29em),
    stroke: (x, y) => (bottom: if y == 0 { 0.8pt + accent } else { 0.4pt + faint }),
    table.header(..headings),
    ..part.rows.map(row => row.enumerate().map(((column, string)) => cell(column, string))).flatten(),
  )
}

#let band(columns) = block(below: 0.9em, grid(
  columns: columns.map(parts => if sheet.is_wide { (parts.first().numeric.len() + 0.2) * 1fr } else { 1fr }),
  column-gutter: 5mm,
  ..columns.map(parts => parts.map(part => block(below: 0.9em, context {
    // In a shared band, a table that is wide for its column is set smaller.
    set text(size: calc.min(text.size, 1020pt / columns.len() / part.width)) if (
      columns.len() > 1 and part.columns.len() > 0 and not sheet.is_wide
    )
    section(part)
  })).join()),
))

#let track(entry) = (
  heading-text(entry.label),
  par(leading: 1.5pt, range(1, entry.boxes + 1).map(number => {
    let is-mark = number in entry.marks
    box(
      width: 4.3mm, height: 4.3mm, radius: 0.5mm,
      stroke: if is-mark { 1.3pt + accent } else { 0.4pt + luma(110) },
      fill: if number <= entry.amount { luma(215) },
      align(center + horizon, text(6pt, fill: if is-mark { accent } else { luma(130) }, str(number))),
    )
  }).join(h(0.6mm, weak: true))
    + h(2mm) + box(height: 4.3mm, align(horizon, text(8pt, emph((entry.counts, entry.note).filter(each => each != "").join("; ")))))),
)

#let body = {
  grid(
    columns: (1fr, auto), align: bottom, column-gutter: 4mm,
    text(2.4em, weight: "bold", shown(sheet.title)), box(width: 80mm, align(right, text(1.2em, emph(shown(sheet.subtitle))))),
  )
  block(above: 0.7em, below: 1em, stack(spacing: 2pt, line(length: 100%, stroke: 1.4pt + accent), line(length: 100%, stroke: 0.4pt + accent)))
  for (index, columns) in sheet.blocks.enumerate() {
    band(columns)
    if index == 0 and sheet.tracks.len() > 0 {
      block(below: 1em, grid(columns: (auto, 1fr), column-gutter: 3mm, row-gutter: 1.5mm, align: horizon, ..sheet.tracks.map(track).flatten()))
    }
  }
}

// A sheet that is a little too long for one page is set in smaller type; a much longer one flows on.
#context {
  let (width, height) = if sheet.is_wide { (page.height, page.width) } else { (page.width, page.height) }
  let fits(size) = measure(text(size, body), width: width - 26mm).height <= height - 27mm
  let size = sheet.sizes.map(size => size * 1pt).find(fits)
  text(if size == none { 10pt } else { size }, body)
  if size != none and not sheet.is_wide {
    // What is left of the page is ruled for pencil notes.
    block(height: 1fr, width: 100%, layout(room => for _ in range(int(room.height / 7.5mm)) {
      block(height: 7.5mm, width: 100%, spacing: 0pt, stroke: (bottom: 0.4pt + faint))
    }))
  }
}
