package org.postrider.console.editor;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postrider.console.http.Input;
import org.postrider.console.pages.PageModel;
import org.postrider.console.parameters.ParameterForm;
import org.postrider.console.service.VisibleCatalog;
import org.postrider.model.definition.Report;
import org.postrider.model.settings.ChannelKind;

/**
 * The form that makes or changes a subscription.
 *
 * @param action the path that the form is sent to
 * @param version that of the subscription when the form was first shown; null for a new one
 * @param after the jobs that the subscription follows so far
 * @param conflicts how the form differs from what somebody has saved meanwhile
 */
public record EditorModel(
        Report report,
        String action,
        @Nullable String version,
        Input input,
        ParameterForm parameters,
        List<String> after,
        SchedulePreview preview,
        List<EditConflict> conflicts,
        VisibleCatalog catalog,
        List<String> formats,
        Map<String, ChannelKind> channelKinds,
        SenderChoices senders)
        implements PageModel {
    @Override
    public String template() {
        return "editor";
    }

    public boolean isNew() {
        return version == null;
    }
}
