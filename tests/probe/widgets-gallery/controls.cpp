#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QDateEdit>
#include <QDial>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QRadioButton>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTextBrowser>
#include <QToolButton>

#include "tests/probe/widgets-gallery/gallery.h"

void buttonsPage(Page& page) {
  page.button("&Save && Close…", reporting("saved"))->setObjectName("saveButton");
  page.button("Count", [count = 0]() mutable { report(QString::number(++count)); });
  page.button("Off", reporting("off"))->setEnabled(false);
  page.button("Secret", reporting("secret"))->hide();
  page.add<QPushButton>("Bold")->setCheckable(true);
  page.add<QCheckBox>("Wide");
  auto* mixed = page.add<QCheckBox>("Mixed");
  mixed->setTristate(true);
  mixed->setCheckState(Qt::PartiallyChecked);
  Page sizes = page.row();
  sizes.add<QRadioButton>("Small")->setChecked(true);
  sizes.add<QRadioButton>("Large");
  auto* tool = page.add<QToolButton>();
  tool->setToolTip("<b>Print</b> (Ctrl+P)");
  QObject::connect(tool, &QToolButton::clicked, reporting("printed"));
  auto* extras = page.add<QGroupBox>("E&xtras");
  extras->setCheckable(true);
  extras->setChecked(false);
  Page{page.window, new QVBoxLayout(extras)}.button("Extra", reporting("extra"));
  auto* covered = page.button("Covered", reporting("covered"));
  auto* cover = new QPushButton("Cover", covered->parentWidget());
  QObject::connect(cover, &QPushButton::clicked, reporting("cover"));
  page.layout->removeWidget(covered);
  covered->setGeometry(500, 0, 100, 24);
  cover->setGeometry(490, 0, 120, 28);
  page.button("Half covered", reporting("half"))->setFixedWidth(200);
  page.layout->activate();
  auto* half = page.layout->takeAt(page.layout->count() - 1);
  half->widget()->setGeometry(250, 0, 200, 24);
  delete half;
  (new QPushButton("Lid", covered->parentWidget()))->setGeometry(240, 0, 150, 28);
}

void namesPage(Page& page) {
  page.window->setWindowModified(true);
  auto* form = new QFormLayout;
  page.layout->addLayout(form);
  form->addRow("&Name:", new QLineEdit("Ada"));
  form->addRow(new QLabel("Total"), new QLabel("€31.32"));
  Page left = page.row();
  left.add<QLabel>("City");
  left.add<QLineEdit>("Berlin");
  left.add<QLineEdit>("Mitte")->setAccessibleName("District");
  page.add<QLabel>("Notes");
  page.add<QLineEdit>("fragile");
  page.add<QLineEdit>()->setPlaceholderText("Search…");
  page.add<QLabel>("Price (€) [net]?");
  page.add<QLabel>("Fish & chips");
  page.add<QLabel>("<h3>Welcome</h3><p>Read the <b>terms</b></p>")->setObjectName("welcome");
  QObject::connect(page.add<QLabel>("See the <a href='manual'>manual</a> or <a href='faq'>questions</a>"),
                   &QLabel::linkActivated, report);
  Page wizard = page.row();
  wizard.button("< &Back", reporting("back"));
  wizard.button("&Next >", reporting("next"));
  wizard.button("...", reporting("dots"));
  for (const QString& name : QStringList{"Home", "Work"}) {
    Page inside{page.window, new QHBoxLayout(page.add<QGroupBox>(name))};
    inside.add<QLabel>(name + " folder");
    inside.button("Browse", reporting("browse " + name));
  }
  auto* stack = page.add<QStackedWidget>();
  for (const int index : {0, 1}) {
    auto* turn = new QPushButton("Turn");
    stack->addWidget(turn);
    QObject::connect(turn, &QPushButton::clicked, [=] {
      report("page " + QString::number(index + 1));
      stack->setCurrentIndex(1 - index);
    });
  }
}

namespace {

template <class Widget>
Widget* addRow(QFormLayout* form, const QString& label) {
  auto* widget = new Widget;
  form->addRow(label, widget);
  return widget;
}

void addTextRows(QFormLayout* form) {
  auto* name = addRow<QLineEdit>(form, "Name:");
  name->setText("old");
  QObject::connect(name, &QLineEdit::returnPressed, [=] { report("entered " + name->text()); });
  auto* password = addRow<QLineEdit>(form, "Password:");
  password->setEchoMode(QLineEdit::Password);
  auto* serial = addRow<QLineEdit>(form, "Serial:");
  serial->setText("S-1");
  serial->setReadOnly(true);
  auto* customer = addRow<QLineEdit>(form, "Customer:");
  customer->setCompleter(new QCompleter({"Ada Shop", "Adam & Co"}, customer));
  addRow<QPlainTextEdit>(form, "Notes:");
  auto* help = addRow<QTextBrowser>(form, "Help:");
  help->setOpenLinks(false);
  help->setHtml("<p>Top</p>" + QString("<p>filler</p>").repeated(40) + "<a href='end'>The end</a>");
  QObject::connect(help, &QTextBrowser::anchorClicked, [](const QUrl& url) { report(url.toString()); });
}

}  // namespace

void fieldsPage(Page& page) {
  auto* form = new QFormLayout;
  page.layout->addLayout(form);
  addTextRows(form);
  QStringList items;
  for (int i = 100; i > 0; --i) items.append("Item " + QString::number(i));
  auto* choice = addRow<QComboBox>(form, "Choice:");
  choice->addItems(items);
  QObject::connect(choice, &QComboBox::textActivated, report);
  auto* free = addRow<QComboBox>(form, "Free:");
  free->setEditable(true);
  free->addItems({"Item 10", "Item 1", "R&D"});
  auto* count = addRow<QSpinBox>(form, "Count:");
  count->setRange(-5, 500);
  count->setSuffix(" pcs");
  auto* price = addRow<QDoubleSpinBox>(form, "Price:");
  price->setLocale(QLocale::German);
  price->setPrefix("€");
  addRow<QSpinBox>(form, "Mask:")->setDisplayIntegerBase(16);
  addRow<QDateEdit>(form, "Date:")->setDisplayFormat("yyyy-MM-dd");
  auto* volume = addRow<QSlider>(form, "Volume:");
  volume->setOrientation(Qt::Horizontal);
  volume->setMaximum(100);
  QObject::connect(volume, &QSlider::sliderReleased, reporting("released"));
  QObject::connect(volume, &QSlider::valueChanged, addRow<QProgressBar>(form, "Level:"), &QProgressBar::setValue);
  addRow<QDial>(form, "Pan:");
}
