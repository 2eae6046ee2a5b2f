// A PseudoCode field in the Inspector: the script that it refers to or else its text, and two buttons.
using System;
using System.Collections;
using System.IO;
using System.Reflection;
using UnityEditor;
using UnityEngine;

namespace Cantrip
{
    [CustomPropertyDrawer(typeof(PseudoCode))]
    public sealed class PseudoCodeDrawer : PropertyDrawer
    {
        const int TextLines = 5;

        static float LineHeight => EditorGUIUtility.singleLineHeight + EditorGUIUtility.standardVerticalSpacing;

        public override float GetPropertyHeight(SerializedProperty property, GUIContent label) =>
            LineHeight * (HoldsText(property) ? 4 + TextLines : 3);

        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            bool holdsText = HoldsText(property);
            label = EditorGUI.BeginProperty(position, label, property);
            EditorGUI.LabelField(Take(ref position, 1), label);
            EditorGUI.PropertyField(Take(ref position, 1), property.FindPropertyRelative("script"));
            if (holdsText)
            {
                EditorGUI.PropertyField(Take(ref position, 1), property.FindPropertyRelative("domain"));
                SerializedProperty code = property.FindPropertyRelative("code");
                EditorGUI.BeginChangeCheck();
                string typed = EditorGUI.TextArea(Take(ref position, TextLines), code.stringValue);
                if (EditorGUI.EndChangeCheck())
                    code.stringValue = typed;
            }

            Rect button = Take(ref position, 1);
            button.width /= 2;
            bool opens = GUI.Button(button, "Open in Cantrip");
            button.x += button.width;
            PseudoCode live = ObjectBehind(property) as PseudoCode;
            if (live != null && live.HasRun && GUI.Button(button, "Debug Run"))
                DebugRun(live);
            EditorGUI.EndProperty();
            if (opens)
            {
                Open(property);
                // A dialog leaves the layout that Unity began for this event invalid.
                GUIUtility.ExitGUI();
            }
        }

        static bool HoldsText(SerializedProperty property) =>
            string.IsNullOrEmpty(property.FindPropertyRelative("script").stringValue);

        static Rect Take(ref Rect rest, int lines)
        {
            var taken =
                new Rect(rest.x, rest.y, rest.width, LineHeight * lines - EditorGUIUtility.standardVerticalSpacing);
            rest.y += LineHeight * lines;
            return taken;
        }

        static void DebugRun(PseudoCode code)
        {
            try
            {
                code.DebugRun().OnEnd(run => Debug.Log(
                    run.HasResult ? "Debug Run => " + run.Text : "Debug Run: " + run.State));
            }
            catch (CantripException refusal)
            {
                Debug.LogWarning(refusal.Message);
            }
        }

        /// <summary>The studio edits files, so a field's own text first becomes a script of the project.</summary>
        static void Open(SerializedProperty property)
        {
            string folder = UnitySetup.ProjectFolder;
            SerializedProperty script = property.FindPropertyRelative("script");
            if (HoldsText(property))
            {
                string chosen =
                    EditorUtility.SaveFilePanel("Move this text into a script", folder, property.name, "pseudo");
                if (string.IsNullOrEmpty(chosen))
                    return;
                chosen = Path.GetFullPath(chosen);
                if (!chosen.StartsWith(folder.TrimEnd('/', '\\') + Path.DirectorySeparatorChar,
                                       StringComparison.Ordinal))
                {
                    Debug.LogError($"Save the script below {folder}, the Cantrip project.");
                    return;
                }
                string domain = property.FindPropertyRelative("domain").stringValue;
                string text = property.FindPropertyRelative("code").stringValue;
                bool saysDomain = string.IsNullOrEmpty(domain) || text.StartsWith("@domain", StringComparison.Ordinal);
                File.WriteAllText(chosen, saysDomain ? text : $"@domain {domain}\n{text}");
                script.stringValue = chosen.Substring(folder.Length).Replace('\\', '/').TrimStart('/');
                property.serializedObject.ApplyModifiedProperties();
                Debug.Log($"The field now refers to {script.stringValue}. Export the bundle again before playing.");
            }
            string file = Path.Combine(folder, script.stringValue);
            CantripMenu.OpenInStudio(File.Exists(file) ? file : folder);
        }

        /// <summary>Follows a path such as "skills.Array.data[2].onCast" to the object that the game runs.</summary>
        static object ObjectBehind(SerializedProperty property)
        {
            object at = property.serializedObject.targetObject;
            foreach (string step in property.propertyPath.Replace(".Array.data[", ".[").Split('.'))
            {
                if (step[0] != '[')
                {
                    at = FieldOf(at, step);
                    continue;
                }
                int index = int.Parse(step.Trim('[', ']'));
                at = at is IList list && index < list.Count ? list[index] : null;
            }
            return at;
        }

        static object FieldOf(object owner, string name)
        {
            for (Type type = owner?.GetType(); type != null; type = type.BaseType)
            {
                FieldInfo field =
                    type.GetField(name, BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
                if (field != null)
                    return field.GetValue(owner);
            }
            return null;
        }
    }
}
