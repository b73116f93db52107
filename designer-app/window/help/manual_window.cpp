#include "window/help/manual_window.hpp"

#include "window/help/manual_page.hpp"
#include "window/widgets/page.hpp"

#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QShortcut>

namespace chariot::window {
namespace {

constexpr auto index_page = "README.md";

// A row for each page that the index links to.
QListWidget* contents_list() {
    auto* const list = new QListWidget;
    list->setAccessibleName(ManualWindow::tr("Contents"));
    list->setSpacing(2);
    list->setFixedWidth(list->fontMetrics().averageCharWidth() * 32);
    const auto add = [list](const QString& title, const QString& page) {
        (new QListWidgetItem(title, list))->setData(Qt::UserRole, ManualPage::address_of(page));
    };
    add(ManualWindow::tr("Contents"), index_page);
    QFile index(QString(":/docs/") + index_page);
    index.open(QIODevice::ReadOnly);
    const QRegularExpression link(R"(\[([^\]]+)\]\(([a-z-]+\.md)\))");
    for (const QRegularExpressionMatch& each : link.globalMatch(QString::fromUtf8(index.readAll())))
        add(each.captured(1), each.captured(2));
    return list;
}

} // namespace

void ManualWindow::show_for(QWidget* window) {
    auto* manual = window->findChild<ManualWindow*>();
    if (manual == nullptr)
        manual = new ManualWindow(window);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent) {
    setObjectName("manual");
    setWindowTitle(tr("Manual"));
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    QListWidget* const contents = contents_list();
    auto* const page = new ManualPage;
    auto* const back = new QPushButton(tr("&Back"));
    auto* const close = new QPushButton(tr("Close"));
    auto* const wanted = new QLineEdit;
    wanted->setAccessibleName(tr("Find on this page"));
    back->setEnabled(false);
    for (QPushButton* const button : {back, close})
        button->setAutoDefault(false);
    setLayout(down({across({contents, page}, 1), across({back, labelled(wanted), close}, 1)}));
    resize(QSize(1100, 860).boundedTo(parent->size() * 0.92));

    connect(contents, &QListWidget::currentItemChanged, page,
            [page](const QListWidgetItem* item) { page->setSource(item->data(Qt::UserRole).toUrl()); });
    connect(page, &QTextBrowser::sourceChanged, contents, [contents](const QUrl& source) {
        const QSignalBlocker blocker(contents);
        for (int row = 0; row < contents->count(); ++row)
            if (source.fileName() == contents->item(row)->data(Qt::UserRole).toUrl().fileName())
                contents->setCurrentRow(row);
    });
    connect(page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(back, &QPushButton::clicked, page, &QTextBrowser::backward);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(wanted, &QLineEdit::returnPressed, page, [page, wanted] {
        if (page->find(wanted->text()))
            return;
        page->moveCursor(QTextCursor::Start);
        page->find(wanted->text());
    });
    new QShortcut(QKeySequence::Find, this, wanted, [wanted] { wanted->setFocus(); });
    contents->setCurrentRow(0);
    order_tabs(this);
}

} // namespace chariot::window
