CREATE ALIAS IF NOT EXISTS AddEvent FOR 'org.postrider.schema.EmbeddedProcedures.addEvent';
