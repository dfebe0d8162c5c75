"""In 0.1.0 a story went on resting on a library document that was replaced or removed. Have those checked again."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F
from django.utils import timezone


def check_again(apps: Apps, schema_editor: object) -> None:
    """A story that is signed off stays so."""
    source, report, job = (apps.get_model("verification", name) for name in ("Source", "Report", "Job"))
    copies = source.objects.filter(kind="library")
    current = copies.filter(
        library_document__workspace=F("story__workspaces"), library_document__sha256=F("snapshot__sha256")
    )
    stale = copies.exclude(pk__in=current).exclude(story__in=report.objects.filter(voided_at=None).values("story"))
    for story_id in set(stale.values_list("story", flat=True)):
        job.objects.create(kind="group_sources", queue="judge", story_id=story_id, due_at=timezone.now())


class Migration(migrations.Migration):
    dependencies = [("verification", "0015_archived_pages")]

    operations = [migrations.RunPython(check_again, migrations.RunPython.noop)]
