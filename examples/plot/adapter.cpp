// Describes a Plot as a chart of bars. It knows the widget only by its properties, so it links nothing of the app.
#include <QAccessiblePlugin>
#include <QAccessibleWidget>
#include <QWidget>

class Bar : public QAccessibleInterface {
 public:
  Bar(QWidget* plot, int index) : plot_(plot), index_(index) {}

  QAccessible::Role role() const override { return QAccessible::ListItem; }
  QString text(QAccessible::Text kind) const override {
    if (kind == QAccessible::Name) return plot_->property("names").toStringList().value(index_);
    return kind == QAccessible::Value ? plot_->property("values").toList().value(index_).toString() : QString();
  }
  QRect rect() const override {
    QRect bar;
    QMetaObject::invokeMethod(plot_, "barRect", Q_RETURN_ARG(QRect, bar), Q_ARG(int, index_));
    return bar.translated(plot_->mapToGlobal(QPoint()));
  }
  QAccessible::State state() const override {
    QAccessible::State state;
    state.selected = plot_->property("chosen") == index_;
    return state;
  }

  bool isValid() const override { return index_ < plot_->property("values").toList().size(); }
  QObject* object() const override { return nullptr; }
  QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(plot_); }
  QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
  QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
  int childCount() const override { return 0; }
  int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
  void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

 private:
  QWidget* plot_;
  int index_;
};

class Chart : public QAccessibleWidget {
 public:
  explicit Chart(QWidget* plot) : QAccessibleWidget(plot, QAccessible::Chart) {}
  ~Chart() override {
    for (const QAccessible::Id bar : bars_) QAccessible::deleteAccessibleInterface(bar);
  }

  int childCount() const override { return static_cast<int>(widget()->property("values").toList().size()); }
  QAccessibleInterface* child(int index) const override {
    if (!bars_.contains(index)) bars_[index] = QAccessible::registerAccessibleInterface(new Bar(widget(), index));
    return QAccessible::accessibleInterface(bars_[index]);
  }

 private:
  mutable QHash<int, QAccessible::Id> bars_;
};

class PlotAdapter : public QAccessiblePlugin {
  Q_OBJECT
  Q_PLUGIN_METADATA(IID QAccessibleFactoryInterface_iid FILE "adapter.json")

 public:
  QAccessibleInterface* create(const QString& /*className*/, QObject* plot) override {
    return new Chart(static_cast<QWidget*>(plot));
  }
};

#include "adapter.moc"
