#pragma once

#include <uit/target.h>

#include <QAccessible>

namespace uit::probe {

// Role::Element for those that say nothing about how to use it.
inline Role roleOfAccessible(QAccessible::Role role) {
  switch (role) {
    case QAccessible::Button:
    case QAccessible::ButtonMenu:
    case QAccessible::ButtonDropDown: return Role::Button;
    case QAccessible::CheckBox: return Role::Checkbox;
    case QAccessible::RadioButton: return Role::Radio;
    case QAccessible::EditableText: return Role::Field;
    case QAccessible::ComboBox: return Role::Combo;
    case QAccessible::SpinBox: return Role::Spinbox;
    case QAccessible::Slider:
    case QAccessible::Dial: return Role::Slider;
    case QAccessible::ProgressBar: return Role::Progress;
    case QAccessible::StaticText:
    case QAccessible::Heading: return Role::Label;
    case QAccessible::Link: return Role::Link;
    case QAccessible::PageTab: return Role::Tab;
    case QAccessible::PageTabList: return Role::Tabs;
    case QAccessible::MenuItem: return Role::Menuitem;
    case QAccessible::ToolBar: return Role::Toolbar;
    case QAccessible::StatusBar: return Role::Statusbar;
    case QAccessible::Grouping: return Role::Section;
    default: return Role::Element;
  }
}

}  // namespace uit::probe
