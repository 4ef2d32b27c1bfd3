// Acts through an element's own methods, for `directly` and for what no pointer or key can do. Each calls into the
// app, so a verb hands it to `deliver`.
#pragma once

#include "runtime/probe/core/capabilities.h"

namespace uit::probe::direct {

// These throw CAPABILITY_GAP if the element lacks the capability.
void click(const ElementPtr& element);
void doubleClick(const ElementPtr& element);
void openContextMenu(const ElementPtr& element);
void setExpanded(const ElementPtr& element, bool expanded);
void setNumber(const ElementPtr& element, double number);
void setText(const ElementPtr& element, const QString& text);
void openEditor(const ElementPtr& element);
void chooseFile(const ElementPtr& element, const QString& path);
void scrollBy(const ElementPtr& element, int lines);
void resize(const ElementPtr& element, QSize size);
void close(const ElementPtr& element);

// These fall back on a click.
void openMenu(const ElementPtr& element);
void select(const ElementPtr& element);
void setChecked(const ElementPtr& element, bool checked);

// These only prepare for keys or finish after them, and do nothing if the element lacks the capability.
void focus(const ElementPtr& element);
void selectAll(const ElementPtr& element);
void commitText(const ElementPtr& element);
void commitEditor(const ElementPtr& element);

}  // namespace uit::probe::direct
