use freecell_table::Table;
use rusqlite::{Connection, OptionalExtension};

use super::Store;

impl Store {
    pub async fn load_table(&self, id: &str) -> anyhow::Result<Option<Table>> {
        let id = id.to_owned();
        let state: Option<String> = self
            .run(move |database| {
                database
                    .query_row("SELECT state FROM tables WHERE id = ?", [id], |row| row.get(0))
                    .optional()
            })
            .await?;
        Ok(state.map(|state| Table::from_json(&state)).transpose()?)
    }

    /// Returns once the table is on disk.
    pub async fn save_table(&self, id: &str, table: &Table) -> anyhow::Result<()> {
        let row = (id.to_owned(), table.active_at() as i64, table.to_json());
        let statement = "INSERT INTO tables VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET active_at = ?2, state = ?3";
        self.run(move |database| database.prepare_cached(statement)?.execute(row).map(drop)).await
    }

    pub async fn remove_table(&self, id: &str) -> anyhow::Result<()> {
        let id = id.to_owned();
        self.run(move |database| {
            database.execute("DELETE FROM tables WHERE id = ?", [id]).map(drop)
        })
        .await
    }

    pub async fn remove_tables_idle_since(&self, time: u64) -> anyhow::Result<usize> {
        self.run(move |database| {
            database.execute("DELETE FROM tables WHERE active_at < ?", [time as i64])
        })
        .await
    }

    pub async fn count_tables(&self) -> anyhow::Result<usize> {
        let count = |database: &Connection| {
            database.query_row("SELECT count(*) FROM tables", [], |row| row.get(0))
        };
        self.run(count).await.map(|count: u32| count as usize)
    }
}
