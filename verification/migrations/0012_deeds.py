from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models.functions import JSONObject


def keep_the_words(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    for name in ("Event", "Step"):
        apps.get_model("verification", name).objects.update(data=JSONObject(text="description"))


class Migration(migrations.Migration):
    dependencies = [("verification", "0011_second_reader")]

    operations = [
        migrations.AddField("event", "code", models.CharField(default="desk.worded", max_length=64), False),
        migrations.AddField("step", "code", models.CharField(default="desk.worded", max_length=64), False),
        migrations.AddField("event", "data", models.JSONField(default=dict)),
        migrations.AddField("step", "data", models.JSONField(default=dict)),
        migrations.RunPython(keep_the_words),
        migrations.RemoveField("event", "description"),
        migrations.RemoveField("step", "description"),
    ]
