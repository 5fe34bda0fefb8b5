from django.forms.renderers import TemplatesSetting


class FormRenderer(TemplatesSetting):
    field_template_name = "parts/field.html"
    form_template_name = "parts/form.html"
