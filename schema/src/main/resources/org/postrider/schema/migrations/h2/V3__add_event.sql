CREATE ALIAS IF NOT EXISTS add_event FOR 'org.postrider.schema.EmbeddedProcedures.addEvent';
