// An ordinary Qt Quick app with one page for each family of controls: `quick-gallery PAGE`, or a file.
#include <QApplication>
#include <QLineEdit>
#include <QQmlApplicationEngine>
#include <QQuickWidget>
#include <QStandardItemModel>
#include <QVBoxLayout>

namespace {

QList<QStandardItem*> rowOf(const QStringList& texts) {
  QList<QStandardItem*> row;
  for (const QString& text : texts) row.append(new QStandardItem(text));
  return row;
}

int showEmbedded() {
  QWidget window;
  auto* layout = new QVBoxLayout(&window);
  auto* field = new QLineEdit;
  field->setPlaceholderText("Outside");
  layout->addWidget(field);
  layout->addWidget(new QQuickWidget(QUrl::fromLocalFile(PAGES "/embedded.qml")));
  window.show();
  return QApplication::exec();
}

}  // namespace

int main(int argc, char** argv) {
  const QString page = argc > 1 ? argv[1] : "controls";
  if (page == "embedded") {
    const QApplication application(argc, argv);
    return showEmbedded();
  }
  const QGuiApplication application(argc, argv);
  QStandardItemModel stock;
  stock.setHorizontalHeaderLabels({"Product", "Qty"});
  for (int i = 1; i <= 500; ++i) stock.appendRow(rowOf({"Part " + QString::number(i), QString::number(2 * i)}));
  QStandardItemModel food;
  food.appendRow(rowOf({"Fruit"}));
  food.item(0)->appendRow(rowOf({"Apple"}));
  food.item(0)->child(0)->appendRow(rowOf({"Gala"}));
  food.appendRow(rowOf({"Greens"}));

  QQmlApplicationEngine engine;
  if (page == "views")
    engine.setInitialProperties({{"stock", QVariant::fromValue(&stock)}, {"food", QVariant::fromValue(&food)}});
  engine.load(QUrl::fromLocalFile(page.endsWith(".qml") ? page : PAGES "/" + page + ".qml"));
  return engine.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}
